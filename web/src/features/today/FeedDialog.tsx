import { $api } from "@/api/client";
import { IN_MY_ZONE, useCoursePath } from "@/features/learners/queries";
import { formatDate } from "@/lib/format";
import { Button, CopyButton, Dialog, DialogActions, Field, Input, Loaded } from "@/ui";

const FEED = "/api/v1/courses/{course}/calendar-feed";

export function FeedDialog({ onClose }: { onClose: () => void }) {
  const path = useCoursePath();
  const status = $api.useQuery("get", FEED, { params: { path } });
  const open = $api.useMutation("post", FEED, { onSuccess: () => status.refetch() });
  const close = $api.useMutation("delete", FEED, { onSuccess: () => status.refetch() });
  const url = status.data?.created_at && open.data?.url;
  return (
    <Dialog
      open
      onClose={onClose}
      title="Add to your calendar"
      description="Subscribe to a private address in any calendar app, and your deadlines and card reviews appear there."
    >
      <Loaded query={status}>
        {({ created_at }) => (
          <>
            {url ? (
              <Field
                label="Your address"
                hint="Anyone who has it can read it. It is shown only once."
              >
                <Input readOnly value={url} onFocus={(event) => event.target.select()} />
              </Field>
            ) : (
              created_at && (
                <p className="text-[0.9375rem]">
                  You made an address on {formatDate(created_at)}. A new one replaces it.
                </p>
              )
            )}
            <DialogActions>
              {created_at && (
                <Button busy={close.isPending} onClick={() => close.mutate({ params: { path } })}>
                  Revoke it
                </Button>
              )}
              {url ? (
                <CopyButton variant="primary" text={url} />
              ) : (
                <Button
                  variant="primary"
                  busy={open.isPending}
                  onClick={() => open.mutate({ params: { path, query: IN_MY_ZONE } })}
                >
                  Make {created_at ? "a new" : "an"} address
                </Button>
              )}
            </DialogActions>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
