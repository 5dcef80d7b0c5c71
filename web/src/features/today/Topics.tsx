import { useState } from "react";
import { Link } from "react-router";
import type { Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { BandLegend, BANDS, percent } from "@/features/learners/standing";
import { Button } from "@/ui";
import { Panel } from "./Panel";

type Topic = Schemas["TopicProgress"];

const AT_FIRST = 12;
const WORKED_ON = ["mastered", "learning", "struggling"] as const;

export function Topics({ topics }: { topics: Topic[] }) {
  const { path } = useCourse();
  const [all, setAll] = useState(false);
  // In a long course, start near the furthest topic that the student has touched.
  const furthest = topics.findLastIndex((topic) => WORKED_ON.some((band) => topic[band] > 0));
  const start = Math.max(0, Math.min(furthest + 3, topics.length) - AT_FIRST);
  const toggle = topics.length > AT_FIRST && (
    <Button size="sm" variant="ghost" onClick={() => setAll(!all)}>
      {all ? "Show fewer" : `Show all ${topics.length}`}
    </Button>
  );
  return (
    <Panel title="Topics so far" action={toggle}>
      <ul>
        {(all ? topics : topics.slice(start, start + AT_FIRST)).map((topic) => (
          <li key={topic.id}>
            <Link
              to={path(`map?topic=${topic.id}`)}
              className="-mx-2 flex items-center gap-3 rounded-md px-2 py-1.5 hover:bg-ink/5"
            >
              <span className="min-w-0 flex-1 truncate font-serif text-[1.0625rem]">
                {topic.name}
              </span>
              <span
                aria-hidden
                className="flex h-2 w-1/4 overflow-hidden rounded-full bg-line sm:w-1/3"
              >
                {WORKED_ON.map((band) => (
                  <span
                    key={band}
                    className={BANDS[band].fill}
                    style={{ width: percent(topic[band] / topic.concepts) }}
                  />
                ))}
              </span>
              <span className="w-14 text-right text-sm text-muted tabular-nums">
                {topic.mastered} of {topic.concepts}
                <span className="sr-only"> mastered</span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
      <BandLegend className="mt-3" />
    </Panel>
  );
}
