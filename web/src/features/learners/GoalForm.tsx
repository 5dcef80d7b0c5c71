import { useEffect, useEffectEvent, useState } from "react";
import { useSearchParams } from "react-router";
import { $api, type Schemas } from "@/api/client";
import { useDraft } from "@/lib/draft";
import { onSubmit } from "@/lib/forms";
import { Button, Field, FormError, Input } from "@/ui";
import { useCoursePath, useRefreshCourse } from "./queries";

const MOST_SUGGESTED = 4;

/** Asks for a plan. `?concept=` or `?assignment=` in the address asks for one at once. */
export function GoalForm() {
  const params = { path: useCoursePath() };
  const [goal, setGoal, clearGoal] = useDraft(`goal:${params.path.course}`, "");
  const [opened] = useState(() => new Date());
  const refresh = useRefreshCourse();
  const propose = $api.useMutation("post", "/api/v1/courses/{course}/roadmaps", {
    meta: { inline: true },
    onSuccess: () => refresh().then(clearGoal),
  });
  const plan = (body: Partial<Schemas["RoadmapGoal"]>) =>
    propose.mutate({ params, body: { goal: "", ...body } });

  const [search, setSearch] = useSearchParams();
  const planFromAddress = useEffectEvent(() => {
    setSearch({}, { replace: true });
    plan({ concept_ids: search.getAll("concept"), assignment_id: search.get("assignment") });
  });
  const isAsked = search.has("concept") || search.has("assignment");
  useEffect(() => {
    if (isAsked) planFromAddress();
  }, [isAsked]);

  const coming = $api
    .useQuery("get", "/api/v1/courses/{course}/assignments", { params })
    .data?.filter(({ due_at, concepts }) => concepts.length && due_at && new Date(due_at) > opened);
  return (
    <form onSubmit={onSubmit(() => plan({ goal }))} className="space-y-3">
      <div className="flex items-end gap-2">
        <Field label="What do you want to be able to do?" className="flex-1">
          <Input
            placeholder="A concept, a topic or an exam"
            maxLength={300}
            value={goal}
            onChange={(event) => setGoal(event.target.value)}
          />
        </Field>
        <Button type="submit" variant="primary" busy={propose.isPending}>
          Plan
        </Button>
      </div>
      <div className="flex flex-wrap gap-2">
        {coming?.slice(0, MOST_SUGGESTED).map(({ id, title }) => (
          <Button
            key={id}
            size="sm"
            className="max-w-full"
            onClick={() => plan({ assignment_id: id })}
          >
            <span className="truncate">Get ready for {title}</span>
          </Button>
        ))}
        <Button size="sm" onClick={() => plan({})}>
          Whatever helps most
        </Button>
      </div>
      <FormError error={propose.error} />
    </form>
  );
}
