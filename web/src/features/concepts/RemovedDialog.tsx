import { $api } from "@/api/client";
import { useCourse } from "@/app/session";
import { Button, Dialog, Empty, Loaded } from "@/ui";
import { MAP, useEditOptions, useMapParams } from "./queries";

export function RemovedDialog({ onClose }: { onClose: () => void }) {
  const course = useCourse().slug;
  const query = $api.useQuery("get", `${MAP}/removed`, useMapParams());
  const restore = $api.useMutation(
    "post",
    `${MAP}/concepts/{concept_id}/restore`,
    useEditOptions(),
  );
  return (
    <Dialog open title="Deleted and merged" onClose={onClose}>
      <Loaded query={query}>
        {(removed) =>
          removed.length === 0 ? (
            <Empty title="Nothing has been deleted or merged" />
          ) : (
            <ul className="divide-y">
              {removed.map(({ id, name, merged_into }) => (
                <li key={id} className="flex items-center justify-between gap-4 py-2">
                  <p className="min-w-0 wrap-break-word">
                    {name}
                    <span className="block text-sm text-muted">
                      {merged_into ? `Merged into ${merged_into.name}` : "Deleted"}
                    </span>
                  </p>
                  <Button
                    size="sm"
                    aria-label={`Restore ${name}`}
                    onClick={() => restore.mutate({ params: { path: { course, concept_id: id } } })}
                  >
                    Restore
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Dialog>
  );
}
