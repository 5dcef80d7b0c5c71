import { Waypoints } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { useRefreshCourse } from "@/features/learners/queries";
import { Badge, Checkbox, Empty, Input, Loaded } from "@/ui";
import { fromLocalField, toLocalField } from "./fields";

export function TopicSchedule() {
  const query = $api.useQuery("get", "/api/v1/courses/{course}/schedule", {
    params: { path: { course: useCourse().slug } },
  });
  return (
    <Loaded query={query}>
      {(topics) =>
        topics.length > 0 ? (
          <>
            <p className="mb-3 max-w-2xl text-sm text-muted">
              Today, paths and practice stay within what has been taught. With no dates, that is
              everything. One date is enough: the topics after it wait until you date a later one.
            </p>
            <ul aria-label="Topics" className="divide-y">
              {topics.map((topic) => (
                <Topic key={topic.id} topic={topic} />
              ))}
            </ul>
          </>
        ) : (
          <Empty icon={Waypoints} title="No topics yet">
            They come from the course’s map, which is built when you add materials.
          </Empty>
        )
      }
    </Loaded>
  );
}

function Topic({ topic }: { topic: Schemas["TopicOnSchedule"] }) {
  const { slug, role } = useCourse();
  const [timing, setTiming] = useState({
    day: toLocalField(topic.taught_from).slice(0, 10),
    excluded: topic.excluded,
  });
  const save = $api.useMutation("put", "/api/v1/courses/{course}/schedule/{topic_id}", {
    scope: { id: topic.id },
    onSuccess: useRefreshCourse(),
  });
  function change(next: typeof timing) {
    setTiming(next);
    // A year passes through 0002, 0020 and 0202 as it is typed.
    if (next.day && next.day < "1971") return;
    save.mutate({
      params: { path: { course: slug, topic_id: topic.id } },
      body: { taught_from: fromLocalField(next.day), excluded: next.excluded },
    });
  }
  const disabled = role !== "teacher";
  return (
    <li className="flex flex-wrap items-center gap-x-5 gap-y-2 py-2.5">
      <p className="min-w-0 flex-1 basis-64 font-serif text-[1.0625rem] wrap-break-word">
        {topic.name}{" "}
        <Badge tone={topic.taught ? "good" : "neutral"}>
          {topic.excluded ? "Left out" : topic.taught ? "Taught" : "To come"}
        </Badge>
      </p>
      <Input
        type="date"
        max="2199-12-31"
        aria-label={`${topic.name} is taught from`}
        className="w-44!"
        disabled={disabled || timing.excluded}
        value={timing.day}
        onChange={(event) => change({ ...timing, day: event.target.value })}
      />
      <Checkbox
        label="Leave out"
        aria-label={`Leave out ${topic.name}`}
        disabled={disabled}
        checked={timing.excluded}
        onChange={(event) => change({ ...timing, excluded: event.target.checked })}
      />
    </li>
  );
}
