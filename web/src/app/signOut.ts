import { $api } from "@/api/client";
import { clearDrafts } from "@/lib/draft";

export function useSignOut(thenTo = "/sign-in"): () => void {
  const { mutate } = $api.useMutation("post", "/api/v1/sign-out", {
    // School computers are shared, so drafts go even if the server cannot be told.
    onMutate: clearDrafts,
    // A fresh page keeps nothing of this user in memory.
    onSuccess: () => window.location.assign(thenTo),
  });
  return () => mutate({});
}
