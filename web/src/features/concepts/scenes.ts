/** What the canvas draws at each level. No level shows more than a screen can hold. */

import dagre from "@dagrejs/dagre";
import { plural } from "@/lib/format";
import {
  across,
  type Atlas,
  byField,
  type Concept,
  conceptsWithIds,
  type Link,
  type Neighbour,
  NEIGHBOUR_TITLES,
  topicOf,
} from "./atlas";

export interface SceneNode {
  id: string;
  kind: "topic" | "concept" | "caption";
  label: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface SceneEdge {
  source: string;
  target: string;
  kind: "rightward" | "downward" | "next" | "related-to" | "between-topics";
}

export interface Scene {
  nodes: SceneNode[];
  edges: SceneEdge[];
}

const LETTER = 7.6;
const LINE = 17;
const LINE_LETTERS = 18;
const COLUMN = 180;
const ROW = 62;
const TOPIC_ROW = 132;
const TOPIC_LETTERS = 40;
const MOST_NEIGHBOURS = 8;
const MOST_ARROWS_IN = 2;
// Of the canvas on a laptop.
const ASPECT = 1.5;

function box(concept: Concept, x: number, y: number, label = concept.name): SceneNode {
  const lines = label.split(" ").reduce<string[]>((done, word) => {
    const last = done.at(-1);
    const fits = last && last.length + word.length < LINE_LETTERS;
    return fits ? [...done.slice(0, -1), `${last} ${word}`] : [...done, word];
  }, []);
  const width = Math.max(...lines.map((line) => line.length)) * LETTER + 22;
  const height = lines.length * LINE + 14;
  return { id: concept.id, kind: "concept", label: lines.join("\n"), x, y, width, height };
}

function caption(label: string, x: number, y: number): SceneNode {
  return { id: `${x},${y}`, kind: "caption", label, x, y, width: 1, height: 1 };
}

function edge({ before, after }: Link, kind: SceneEdge["kind"]): SceneEdge {
  return { source: before, target: after, kind };
}

function shortened(name: string): string {
  if (name.length <= TOPIC_LETTERS) return name;
  return `${name.slice(0, TOPIC_LETTERS).replace(/[\s,:]+\S*$/, "")}…`;
}

function inRows<Item>(items: Item[], length: number): Item[][] {
  const count = Math.ceil(items.length / length);
  return Array.from({ length: count }, (_, row) => items.slice(row * length, (row + 1) * length));
}

/** A row for each field, with an arrow to each topic from the one that it leans on most. */
export function overview(atlas: Atlas, mostPerRow = 8): Scene {
  const perRow = Math.min(Math.ceil(Math.sqrt(atlas.topics.size * ASPECT)) + 1, mostPerRow);
  const largest = Math.max(...[...atlas.topics.values()].map((topic) => topic.concepts.length));
  const rows = byField(atlas).flatMap(({ name, topics }) =>
    inRows(topics, perRow).map((row, index) => ({ name: index ? undefined : name, row })),
  );
  const nodes = rows.flatMap(({ name, row }, rowIndex) => {
    const y = rowIndex * TOPIC_ROW;
    const discs = row.map(({ id, name, concepts }, column): SceneNode => {
      const size = 18 + 34 * Math.sqrt(concepts.length / largest);
      return {
        id,
        kind: "topic",
        label: shortened(name),
        x: column * COLUMN,
        y,
        width: size,
        height: size,
      };
    });
    return name ? [caption(name, -COLUMN * 0.85, y), ...discs] : discs;
  });
  return { nodes, edges: betweenTopics(atlas) };
}

function betweenTopics(atlas: Atlas): SceneEdge[] {
  const order = [...atlas.topics.keys()];
  const weights = new Map(order.map((id) => [id, new Map<string, number>()]));
  for (const link of atlas.links) {
    const [from, to] = conceptsWithIds(atlas, [link.before, link.after]).map(topicOf);
    if (
      from &&
      to &&
      link.relation === "prerequisite-of" &&
      order.indexOf(from) < order.indexOf(to)
    )
      weights.get(to)?.set(from, link.confidence + (weights.get(to)?.get(from) ?? 0));
  }
  return [...weights].flatMap(([target, sources]) => {
    const [source] = [...sources].sort((a, b) => b[1] - a[1])[0] ?? [];
    return source ? [{ source, target, kind: "between-topics" as const }] : [];
  });
}

/** Some concepts in layers, each after all that it needs. Those with no link stand below. */
export function layers(atlas: Atlas, concepts: Concept[]): Scene {
  const ids = new Set(concepts.map((concept) => concept.id));
  const direct = withoutShortcuts(
    atlas.links.filter(
      (link) => link.relation === "prerequisite-of" && ids.has(link.before) && ids.has(link.after),
    ),
  );
  const links = concepts.flatMap(({ id }) =>
    direct.filter((link) => link.after === id).slice(0, MOST_ARROWS_IN),
  );
  const joined = new Set(links.flatMap((link) => [link.before, link.after]));
  const linked = concepts.filter((concept) => joined.has(concept.id));
  const [wide, tall] = [arrange(linked, links, "LR"), arrange(linked, links, "TB")];
  const { nodes, edges, width, height } = wide.room <= tall.room ? wide : tall;

  const loose = concepts.filter((concept) => !joined.has(concept.id));
  const perRow = Math.max(Math.floor(width / COLUMN), Math.ceil(Math.sqrt(loose.length / 2)), 1);
  const below = inRows(loose, perRow).flatMap((row, index) =>
    row.map((concept, column) => {
      const x = width / 2 + (column - (row.length - 1) / 2) * COLUMN;
      return box(concept, x, height + (index + 1) * ROW);
    }),
  );
  return { nodes: [...nodes, ...below], edges };
}

function arrange(concepts: Concept[], links: Link[], rankdir: "LR" | "TB") {
  const nodes = concepts.map((concept) => box(concept, 0, 0));
  const graph = new dagre.graphlib.Graph().setGraph({ rankdir, nodesep: 18, ranksep: 56 });
  for (const node of nodes) graph.setNode(node.id, node);
  for (const link of links) graph.setEdge(link.before, link.after, {});
  if (nodes.length) dagre.layout(graph);
  const width = Math.max(0, ...nodes.map((node) => node.x + node.width / 2));
  const height = Math.max(0, ...nodes.map((node) => node.y + node.height / 2));
  const edges = links.map((link) => edge(link, rankdir === "LR" ? "rightward" : "downward"));
  return { nodes, edges, width, height, room: Math.max(width, height * ASPECT) };
}

/** Leaves out each link that a longer path implies. */
function withoutShortcuts(links: Link[]): Link[] {
  const known = new Map<string, Set<string>>();
  const next = (id: string) => links.filter((link) => link.before === id).map((link) => link.after);
  function beyond(id: string): Set<string> {
    const found = known.get(id) ?? new Set(next(id).flatMap((to) => [to, ...beyond(to)]));
    known.set(id, found);
    return found;
  }
  return links.filter((link) => !next(link.before).some((via) => beyond(via).has(link.after)));
}

/** One concept, between what it needs and what it unlocks. */
export function focus(atlas: Atlas, centre: Concept): Scene {
  const nodes = [box(centre, 0, 0)];
  const edges: SceneEdge[] = [];
  const sides: [Neighbour, number][] = [
    ["needs", -1],
    ["unlocks", 1],
    ["related", 0],
  ];
  for (const [way, side] of sides) {
    const found = atlas.links.flatMap((link) => {
      const concept = atlas.concepts.get(across(link, centre.id, way) ?? "");
      return concept && !nodes.some(({ id }) => id === concept.id) ? [{ link, concept }] : [];
    });
    const shown = found.slice(0, side ? MOST_NEIGHBOURS : 3);
    const x = side * COLUMN * 1.25;
    const top = side ? ((1 - shown.length) * ROW) / 2 : 2 * ROW;
    nodes.push(...shown.map(({ concept }, row) => box(concept, x, top + row * ROW)));
    edges.push(...shown.map(({ link }) => edge(link, side ? "rightward" : "related-to")));
    if (side && shown.length) nodes.push(caption(NEIGHBOUR_TITLES[way], x, top - ROW * 0.75));
    if (found.length > shown.length) {
      const more = `and ${plural(found.length - shown.length, "other")}`;
      nodes.push(caption(more, x, top + (shown.length - 0.25) * ROW));
    }
  }
  return { nodes, edges };
}

/** Numbered steps that wind down the page. */
export function trail(concepts: Concept[]): Scene {
  const perRow = Math.ceil(Math.sqrt(concepts.length / ASPECT));
  const nodes = concepts.map((concept, step) => {
    const row = Math.floor(step / perRow);
    const column = row % 2 ? perRow - 1 - (step % perRow) : step % perRow;
    return box(concept, column * COLUMN * 1.2, row * ROW * 1.4, `${step + 1}. ${concept.name}`);
  });
  const edges = nodes.flatMap(({ id }, step): SceneEdge[] => {
    const next = nodes[step + 1];
    return next ? [{ source: id, target: next.id, kind: "next" }] : [];
  });
  return { nodes, edges };
}
