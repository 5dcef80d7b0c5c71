import { useSyncExternalStore } from "react";
import { readStored, watchStored, writeStored } from "@/lib/storage";
import { useOwnReflections } from "./queries";

const KEY = "chalkmark:shared-device";

/** It is the device that remembers, whoever is signed in. A coach can say so for a whole team. */
export function useSharedDevice() {
  const byCoach = useOwnReflections().data?.team?.shared_devices ?? false;
  const byChoice = useSyncExternalStore(watchStored, () => readStored(KEY)) !== null;
  const choose = (shared: boolean) => writeStored(KEY, shared ? "yes" : null);
  return { isShared: byCoach || byChoice, byCoach, choose };
}
