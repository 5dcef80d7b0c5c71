import { $api } from "@/api/client";
import { clearDrafts } from "@/lib/draft";

export function useSignOut(): () => void {
  const { mutate } = $api.useMutation("delete", "/api/v1/session", {
    // School computers are shared, so drafts go even if the server cannot be told.
    onMutate: clearDrafts,
    // A fresh page keeps nothing of this user in memory.
    onSuccess: () => window.location.assign("/sign-in"),
  });
  return () => mutate({});
}
