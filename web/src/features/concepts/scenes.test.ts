import { expect, test } from "vitest";
import { searchConcepts, toAtlas } from "./atlas";
import { focus, layers, overview, type Scene, trail } from "./scenes";

function atlasOf(names: string[], pairs: [number, number][] = [], perTopic = 1000) {
  const topicOf = (index: number) => `t${Math.floor(index / perTopic)}`;
  const topics = [...new Set(names.map((_, index) => topicOf(index)))];
  return toAtlas({
    concepts: names.map((name, position) => ({
      id: String(position),
      name,
      aliases: name === "free fall" ? ["FF"] : [],
      confidence: 1,
      topic_id: topicOf(position),
      position,
    })),
    topics: topics.map((id) => ({ id, name: id, field_id: null })),
    fields: [],
    links: pairs.map(([before, after]) => ({
      relation: "prerequisite-of",
      before: String(before),
      after: String(after),
      confidence: 0.5,
    })),
  });
}

function overlaps({ nodes }: Scene) {
  return nodes.some((a, index) =>
    nodes
      .slice(0, index)
      .some(
        (b) =>
          2 * Math.abs(a.x - b.x) < a.width + b.width &&
          2 * Math.abs(a.y - b.y) < a.height + b.height,
      ),
  );
}

test("a thousand concepts are drawn a screenful at a time, with nothing overlapping", () => {
  const names = Array.from({ length: 1000 }, (_, index) => `a longish concept name ${index}`);
  const pairs = names.flatMap((_, at): [number, number][] =>
    at % 7
      ? [
          [Math.floor(at / 2), at],
          [0, at],
        ]
      : [],
  );
  const atlas = atlasOf(names, pairs, 40);
  const some = [...atlas.concepts.values()].slice(0, 24);
  const hubs = some.slice(0, 2).map((concept) => focus(atlas, concept));
  for (const scene of [overview(atlas), layers(atlas, some), trail(some), ...hubs]) {
    expect(scene.nodes.length).toBeGreaterThan(3);
    expect(scene.nodes.length).toBeLessThan(30);
    expect(overlaps(scene)).toBe(false);
  }
});

test("a link that a longer path implies is not drawn", () => {
  const atlas = atlasOf(
    ["a", "b", "c"],
    [
      [0, 1],
      [1, 2],
      [0, 2],
    ],
  );
  const { edges } = layers(atlas, [...atlas.concepts.values()]);
  expect(edges.map(({ source, target }) => source + target)).toEqual(["01", "12"]);
});

test("search puts exact names first, and forgives accents, plurals and order", () => {
  const atlas = atlasOf(["angular velocity", "velocity", "L’Hôpital’s rule", "free fall"]);
  const found = (query: string) => searchConcepts(atlas, query).map(({ name }) => name);
  expect(found("Velocity")).toEqual(["velocity", "angular velocity"]);
  expect(found("rules l'hopital")).toEqual(["L’Hôpital’s rule"]);
  expect(found("ff")).toEqual(["free fall"]);
  expect(found(" ( ")).toEqual([]);
});
