import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { ApiError, errorMessage, hasStatus, isSafetyConcern } from "@/api/errors";
import { toast } from "@/ui";
import { userQuery } from "./session";

function noticeLapsedSignIn(error: unknown): void {
  if (hasStatus(error, 401)) void queryClient.invalidateQueries({ queryKey: userQuery.queryKey });
}

function mayPass(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status >= 502);
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeLapsedSignIn }),
  mutationCache: new MutationCache({
    onError(error, _variables, _result, mutation) {
      noticeLapsedSignIn(error);
      if (!mutation.meta?.inline && !isSafetyConcern(error)) toast.error(errorMessage(error));
    },
  }),
  defaultOptions: {
    // A server on the same machine or school network answers even when the browser is "offline".
    queries: { networkMode: "always", retry: (failures, error) => failures < 2 && mayPass(error) },
    mutations: { networkMode: "always" },
  },
});
