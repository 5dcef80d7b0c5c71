import { useCallback, useMemo, useState } from "react";
import { Button } from "@/ui";
import type { Atlas, Concept, Topic } from "./atlas";
import { Canvas, type Look } from "./Canvas";
import { RING } from "./canvasStyle";
import type { MapOverlay } from "./overlay";
import { usePlace } from "./place";
import { focus, layers, overview, type SceneNode, trail } from "./scenes";

const MAIN_CONCEPTS = 24;
const MORE_CONCEPTS = 36;

export interface ViewProps {
  atlas: Atlas;
  overlay: MapOverlay;
  topic?: Topic;
  concept?: Concept;
  /** The overlay's path, while it is what is being looked at. */
  steps?: Concept[];
}

export default function GraphView({ atlas, overlay, topic, concept, steps }: ViewProps) {
  const { place, isNarrow, go } = usePlace();
  const [widened, setWidened] = useState<{ topic?: string; limit: number }>();
  const limit = widened && widened.topic === topic?.id ? widened.limit : MAIN_CONCEPTS;

  const scene = useMemo(() => {
    if (steps) return trail(steps);
    if (concept) return focus(atlas, concept);
    return topic
      ? layers(atlas, topic.concepts.slice(0, limit))
      : overview(atlas, isNarrow ? 2 : undefined);
  }, [atlas, concept, isNarrow, limit, steps, topic]);

  const look = useCallback(
    ({ id }: SceneNode): Look => {
      const { marks = {}, path = [] } = overlay;
      const members = atlas.topics.get(id)?.concepts;
      if (members) {
        const percent = (tone: string) =>
          (100 * members.filter((each) => marks[each.id]?.tone === tone).length) / members.length;
        return { classes: [], data: Object.fromEntries(RING.map((tone) => [tone, percent(tone)])) };
      }
      const onPath = !steps && path.includes(id);
      const classes = [marks[id]?.tone, onPath && "on-path", id === concept?.id && "chosen"];
      return { classes: classes.filter((name) => typeof name === "string") };
    },
    [atlas, concept, overlay, steps],
  );

  const subject = steps ? "the path" : (concept?.name ?? topic?.name ?? "all topics");
  const hidden = topic && !concept && !steps ? topic.concepts.length - limit : 0;
  return (
    <div className="relative h-[65dvh] min-h-80 overflow-hidden rounded-lg border bg-surface lg:h-full">
      <Canvas
        label={`Diagram of ${subject}. The list view has the same content.`}
        scene={scene}
        look={look}
        onOpen={(kind, id) => go(kind === "topic" ? { topic: id } : { ...place, concept: id })}
      />
      {hidden > 0 && (
        <Button
          size="sm"
          className="absolute bottom-3 left-3"
          onClick={() => setWidened({ topic: topic?.id, limit: limit + MORE_CONCEPTS })}
        >
          Show more ({hidden} hidden)
        </Button>
      )}
    </div>
  );
}
