import cytoscape, { type Core, type EventObjectNode, type Position } from "cytoscape";
import { Maximize, ZoomIn, ZoomOut } from "lucide-react";
import { useEffect, useEffectEvent, useRef } from "react";
import { useTheme } from "@/lib/theme";
import { IconButton } from "@/ui";
import { canvasStyle } from "./canvasStyle";
import type { Scene, SceneNode } from "./scenes";

const LARGEST_FIT = 1.15;
const SMALLEST_LEGIBLE = 0.55;
const MARGIN = 22;
// Zooming in this far on a topic opens it.
const OPENING_ZOOM = 2.2;
const ZOOM_STEP = 1.35;

export interface Look {
  classes: string[];
  data?: Record<string, number>;
}

interface CanvasProps {
  label: string;
  scene: Scene;
  /** Changing it repaints the nodes, and leaves the zoom as it is. */
  look: (node: SceneNode) => Look;
  onOpen: (kind: SceneNode["kind"], id: string) => void;
}

function fit(cy: Core) {
  cy.fit(undefined, MARGIN);
  if (cy.zoom() > LARGEST_FIT) cy.zoom(LARGEST_FIT).center();
}

/** A scene too large to read whole opens on its middle, or its first topics, and is dragged. */
function frameLegibly(cy: Core) {
  fit(cy);
  if (cy.zoom() >= SMALLEST_LEGIBLE) return;
  cy.zoom(SMALLEST_LEGIBLE).center();
  if (cy.nodes(".topic").empty()) return;
  const { x1, y1 } = cy.elements().renderedBoundingBox();
  cy.panBy({ x: Math.max(0, MARGIN - x1), y: Math.max(0, MARGIN - y1) });
}

function middle(cy: Core): Position {
  return { x: cy.width() / 2, y: cy.height() / 2 };
}

export function Canvas({ label, scene, look, onOpen }: CanvasProps) {
  const frame = useRef<HTMLDivElement>(null);
  const core = useRef<Core>(undefined);
  const { dark } = useTheme();

  function openIfClose(cy: Core, at: Position) {
    if (cy.zoom() < OPENING_ZOOM) return;
    const topics = cy.nodes(".topic");
    const nearest = topics.min((topic) => {
      const { x, y } = topic.renderedPosition();
      return Math.hypot(x - at.x, y - at.y);
    });
    if (topics.nonempty()) onOpen("topic", nearest.ele.id());
  }
  const zoomed = useEffectEvent(openIfClose);
  const tapped = useEffectEvent(onOpen);

  useEffect(() => {
    const container = frame.current;
    if (!container) return;
    const cy = cytoscape({
      container,
      minZoom: 0.1,
      maxZoom: 2.5,
      autoungrabify: true,
      autounselectify: true,
      boxSelectionEnabled: false,
    });
    core.current = cy;
    cy.on("tap", "node", ({ target }: EventObjectNode) =>
      tapped(target.hasClass("topic") ? "topic" : "concept", target.id()),
    );
    cy.on("mouseover mouseout", "node", ({ target, type }: EventObjectNode) => {
      const isOver = type === "mouseover";
      target.connectedEdges().union(target).toggleClass("pointed", isOver);
      container.style.cursor = isOver ? "pointer" : "";
    });
    let pointer = middle(cy);
    cy.on("tapdrag", (event) => (pointer = event.renderedPosition));
    cy.on("scrollzoom pinchzoom", () => zoomed(cy, pointer));
    const resizing = new ResizeObserver(() => frameLegibly(cy.resize()));
    resizing.observe(container);
    return () => {
      resizing.disconnect();
      cy.destroy();
    };
  }, []);

  useEffect(() => {
    const cy = core.current;
    if (!cy) return;
    cy.elements().remove();
    cy.add([
      ...scene.nodes.map(({ x, y, ...data }) => ({ data, position: { x, y }, classes: data.kind })),
      ...scene.edges.map(({ kind, ...data }) => ({ data, classes: kind })),
    ]);
  }, [scene]);

  useEffect(() => {
    const cy = core.current;
    cy?.batch(() => {
      for (const node of scene.nodes) {
        const { classes, data = {} } = look(node);
        cy.getElementById(node.id)
          .data(data)
          .classes([node.kind, ...classes]);
      }
    });
  }, [scene, look]);

  useEffect(() => {
    const cy = core.current;
    if (!cy) return;
    cy.style(canvasStyle());
    frameLegibly(cy);
    // A canvas does not redraw by itself when a font arrives.
    void document.fonts.ready.then(() => cy.destroyed() || cy.style(canvasStyle()));
  }, [scene, dark]);

  function zoom(factor: number) {
    const cy = core.current;
    if (!cy) return;
    cy.zoom({ level: cy.zoom() * factor, renderedPosition: middle(cy) });
    openIfClose(cy, middle(cy));
  }

  return (
    <>
      <div className="absolute inset-x-0 top-0 bottom-9">
        <div ref={frame} role="img" aria-label={label} className="size-full" />
      </div>
      <div className="absolute right-2 bottom-2 flex rounded-md border bg-surface print:hidden">
        <IconButton label="Zoom in" icon={ZoomIn} onClick={() => zoom(ZOOM_STEP)} />
        <IconButton label="Zoom out" icon={ZoomOut} onClick={() => zoom(1 / ZOOM_STEP)} />
        <IconButton label="Fit" icon={Maximize} onClick={() => core.current && fit(core.current)} />
      </div>
    </>
  );
}
