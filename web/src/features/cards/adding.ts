import { $api } from "@/api/client";
import { useCoursePath, useRefreshCourse } from "@/features/learners/queries";
import { plural } from "@/lib/format";
import { toast } from "@/ui";

/** Makes cards from the course: for one concept, or its next few definitions. */
export function useCardsFromCourse(conceptId?: string) {
  const params = { path: useCoursePath() };
  const refresh = useRefreshCourse();
  const add = $api.useMutation("post", "/api/v1/courses/{course}/cards/from-course", {
    onSuccess(cards) {
      if (cards.length > 0) toast.success(`Added ${plural(cards.length, "card")}.`);
      else toast("There are no new cards to make from that.");
      return refresh();
    },
  });
  return {
    busy: add.isPending,
    onClick: () => add.mutate({ params, body: { concept_id: conceptId } }),
  };
}
