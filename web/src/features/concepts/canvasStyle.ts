import type { StylesheetJson } from "cytoscape";

/** The tones of a topic's ring, clockwise from the top. */
export const RING = ["good", "accent", "warn", "bad"] as const;

/** A canvas cannot use CSS variables, so this reads the theme's colours as they are now. */
export function canvasStyle(): StylesheetJson {
  const tokens = getComputedStyle(document.documentElement);
  const colour = (name: string) => tokens.getPropertyValue(`--color-${name}`).trim();
  const ring = RING.flatMap((tone, index) => [
    [`pie-${index + 1}-background-color`, colour(tone)] as const,
    [`pie-${index + 1}-background-size`, `data(${tone})`] as const,
  ]);
  return [
    {
      selector: "node",
      style: {
        label: "data(label)",
        width: "data(width)",
        height: "data(height)",
        color: colour("ink"),
        "font-family": "Instrument Sans Variable, sans-serif",
        "font-size": 14,
        "line-height": 1.2,
        "text-wrap": "wrap",
        "text-valign": "center",
        "overlay-opacity": 0,
      },
    },
    {
      selector: ".concept",
      style: {
        shape: "round-rectangle",
        "background-color": colour("paper"),
        "border-color": colour("edge"),
        "border-width": 1,
      },
    },
    {
      selector: ".topic",
      style: {
        "background-color": colour("accent-soft"),
        "border-color": colour("accent"),
        "border-width": 1.5,
        "font-family": '"Source Serif 4 Variable", serif',
        "font-size": 18,
        "line-height": 1.1,
        "text-valign": "bottom",
        "text-margin-y": 7,
        "text-max-width": "168px",
        "text-events": "yes",
        "text-background-color": colour("surface"),
        "text-background-opacity": 0.85,
        "pie-hole": "55%",
        ...Object.fromEntries(ring),
      },
    },
    {
      selector: ".caption",
      style: {
        events: "no",
        color: colour("muted"),
        "background-opacity": 0,
        "font-size": 13,
        "font-weight": 600,
        "text-transform": "uppercase",
        "text-max-width": "130px",
      },
    },
    ...RING.map((tone) => ({
      selector: `.concept.${tone}`,
      style: { "background-color": colour(`${tone}-soft`), "border-color": colour(tone) },
    })),
    { selector: ".on-path", style: { "border-width": 4, "border-style": "double" } },
    {
      selector: ".concept.chosen",
      style: { "background-color": colour("accent"), color: colour("on-accent") },
    },
    {
      selector: "edge",
      style: {
        events: "no",
        width: 1.25,
        "curve-style": "straight",
        "line-color": colour("edge"),
        "target-arrow-color": colour("edge"),
        "target-arrow-shape": "triangle",
      },
    },
    { selector: ".rightward", style: { "source-endpoint": "50% 0", "target-endpoint": "-50% 0" } },
    { selector: ".downward", style: { "source-endpoint": "0 50%", "target-endpoint": "0 -50%" } },
    { selector: ".related-to", style: { "line-style": "dashed", "target-arrow-shape": "none" } },
    {
      selector: ".between-topics",
      style: { "curve-style": "unbundled-bezier", "control-point-distances": -36, opacity: 0.4 },
    },
    { selector: "node.pointed", style: { "border-color": colour("accent"), "border-width": 2.5 } },
    {
      selector: "edge.pointed",
      style: {
        width: 2,
        opacity: 1,
        "line-color": colour("accent"),
        "target-arrow-color": colour("accent"),
      },
    },
  ];
}
