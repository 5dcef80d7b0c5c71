/** How other features add to the map. */

import type { Tone } from "@/ui";

export interface Mark {
  tone: Tone;
  /** Says in words what the colour means. */
  label: string;
}

export interface MapOverlay {
  /** By concept id. */
  marks?: Partial<Record<string, Mark>>;
  /** Concept ids, in the order in which to take them. */
  path?: string[];
}

declare module "@/app/feature" {
  interface Slots {
    "map-overlay": { paint: (overlay: MapOverlay | undefined) => void };
    "concept-panel": { conceptId: string };
  }
}
