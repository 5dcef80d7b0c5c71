import { useCallback, useMemo, useSyncExternalStore } from "react";
import { useUser } from "@/app/session";
import { clearStored, readStored, watchStored, writeStored } from "./storage";

const PREFIX = "chalkmark:draft:";

/** State that survives a reload. It belongs to the signed-in user and goes when they sign out. */
export function useDraft<T>(name: string, initial: T): [T, (value: T) => void, () => void] {
  const key = `${PREFIX}${useUser().id}:${name}`;
  const stored = useSyncExternalStore(watchStored, () => readStored(key));
  const saved = useMemo(() => (stored === null ? undefined : (JSON.parse(stored) as T)), [stored]);
  const save = useCallback((value: T) => writeStored(key, JSON.stringify(value)), [key]);
  const clear = useCallback(() => writeStored(key, null), [key]);
  return [saved === undefined ? initial : saved, save, clear];
}

export function clearDrafts(): void {
  clearStored(PREFIX);
}
