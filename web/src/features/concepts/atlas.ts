/** A course's map, indexed for looking things up. */

import type { Schemas } from "@/api/client";

export type Concept = Schemas["MapConcept"];
export type Link = Schemas["MapLink"];
export type Topic = Schemas["MapTopic"] & { concepts: Concept[] };

export interface Atlas {
  /** Most important first, here and in each topic. */
  concepts: Map<string, Concept>;
  /** In course order. */
  topics: Map<string, Topic>;
  fields: Map<string, string>;
  /** Surest first. */
  links: Link[];
}

/** The topic of concepts that a teacher added and the materials never mention. */
export const NO_TOPIC = "other";

export const NEIGHBOURS = ["needs", "unlocks", "related"] as const;
export type Neighbour = (typeof NEIGHBOURS)[number];
export const NEIGHBOUR_TITLES = { needs: "Needs", unlocks: "Unlocks", related: "Related" };

export function toAtlas(map: Schemas["WholeMap"]): Atlas {
  const all = [...map.topics, { id: NO_TOPIC, name: "Other concepts", field_id: null }];
  const topics = all
    .map((topic) => ({ ...topic, concepts: map.concepts.filter((c) => topicOf(c) === topic.id) }))
    .filter((topic) => topic.concepts.length > 0);
  const concepts = new Map(map.concepts.map((concept) => [concept.id, concept]));
  return {
    concepts,
    topics: new Map(topics.map((topic) => [topic.id, topic])),
    fields: new Map(map.fields.map((field) => [field.id, field.name])),
    links: surestFirst(map.links, concepts),
  };
}

/** A link is no surer than the concepts that it joins. */
export function surestFirst<Each extends Link>(links: Each[], concepts: Atlas["concepts"]): Each[] {
  const sureness = (id: string) => concepts.get(id)?.confidence ?? 0;
  const weight = (link: Link) => link.confidence * sureness(link.before) * sureness(link.after);
  return [...links].sort((a, b) => weight(b) - weight(a));
}

export function topicOf(concept: Concept): string {
  return concept.topic_id ?? NO_TOPIC;
}

/** The topics in course order, under the name of their field if they have one. */
export function byField(atlas: Atlas): { name?: string; topics: Topic[] }[] {
  const groups: { name?: string; topics: Topic[] }[] = [];
  for (const topic of atlas.topics.values()) {
    const last = groups.at(-1);
    if (last?.topics[0]?.field_id === topic.field_id) last.topics.push(topic);
    else groups.push({ name: atlas.fields.get(topic.field_id ?? ""), topics: [topic] });
  }
  return groups;
}

export function conceptsWithIds(atlas: Atlas, ids: readonly string[]): Concept[] {
  return ids.flatMap((id) => atlas.concepts.get(id) ?? []);
}

/** The concept at the far end of a link, if the link joins it to `id` in that way. */
export function across(link: Link, id: string, way: Neighbour): string | undefined {
  if ((link.relation === "related-to") !== (way === "related")) return undefined;
  if (link.after === id && way !== "unlocks") return link.before;
  if (link.before === id && way !== "needs") return link.after;
  return undefined;
}

function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** Exact names first, then names that start so, then names that hold every word typed. */
export function searchConcepts(atlas: Atlas, query: string): Concept[] {
  const wanted = fold(query);
  if (!wanted) return [];
  const words = wanted.split(" ").map((word) => word.replace(/(?<=...)s$/, ""));
  const tests = [
    (name: string) => name === wanted,
    (name: string) => name.startsWith(wanted),
    (name: string) => words.every((word) => name.includes(word)),
  ];
  const named = [...atlas.concepts.values()].map((concept) => ({
    concept,
    names: [concept.name, ...concept.aliases].map(fold),
  }));
  const found = tests.flatMap((test) => named.filter(({ names }) => names.some(test)));
  return [...new Set(found.map(({ concept }) => concept))];
}
