import { Graph, layout } from "@dagrejs/dagre";
import type { Review } from "./queries";

interface Point {
  x: number;
  y: number;
}
interface Box extends Point {
  width: number;
  height: number;
}

export const JUMP_HEIGHT = 13;
const MOST_DRAWN_WHOLE = 10;
const LONGEST_LABEL = 22;
// Steps are keyed with a prefix, so that none can be mistaken for the end.
const keyOf = (name: string) => `:${name}`;

function shortened(label: string): string {
  return label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;
}

/** Rounds the corners of a line through the points. */
function curve(points: Point[]): string {
  const pieces = points.map(({ x, y }, index) => {
    const next = points[index + 1];
    if (index === 0) return `M${x},${y}`;
    return next ? `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}` : `L${x},${y}`;
  });
  return pieces.join(" ");
}

/** The edges that first reach each step. In a large routine, drawing the rest makes a tangle. */
function skeleton({ start_step, edges }: Review): Review["edges"] {
  const reached = new Set([start_step]);
  const kept = [];
  for (const name of reached) {
    for (const edge of edges.filter(({ before }) => before === name)) {
      if (!reached.has(edge.after)) kept.push(edge);
      reached.add(edge.after);
    }
  }
  return kept;
}

export function layOut(review: Review) {
  const edges = review.steps.length > MOST_DRAWN_WHOLE ? skeleton(review) : review.edges;
  const steps = review.steps.map((step) => {
    const undrawn = review.edges.filter(
      (edge) => edge.before === step.name && !edges.includes(edge),
    );
    return { ...step, jumps: undrawn.map(({ after }) => `→ ${after || "end"}`) };
  });
  const graph = new Graph();
  graph.setGraph({ nodesep: 14, edgesep: 8, ranksep: 30, marginx: 12, marginy: 12 });
  for (const { name, jumps } of steps) {
    const width = Math.max(name.length * 7.5, ...jumps.map((jump) => jump.length * 5.6)) + 24;
    graph.setNode(keyOf(name), { width, height: 30 + jumps.length * JUMP_HEIGHT });
  }
  graph.setNode(keyOf(""), { width: 52, height: 26 });
  for (const { before, after, label } of edges) {
    const size = { width: shortened(label).length * 5.6, height: label ? 14 : 0, labelpos: "c" };
    graph.setEdge(keyOf(before), keyOf(after), size);
  }
  layout(graph);
  const boxOf = (name: string) => graph.node(keyOf(name)) as Box;
  const { width, height } = graph.graph() as Box;
  return {
    width,
    height,
    end: boxOf(""),
    steps: steps.map((step) => ({ ...step, box: boxOf(step.name) })),
    edges: edges.map((edge) => {
      const { points, x, y } = graph.edge(keyOf(edge.before), keyOf(edge.after)) as Point & {
        points: Point[];
      };
      return { ...edge, x, y, path: curve(points), short: shortened(edge.label) };
    }),
  };
}
