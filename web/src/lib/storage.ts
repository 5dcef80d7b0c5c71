/** Local storage that keeps working, in memory, where the browser refuses it (a frame, a full disk). */

const memory = new Map<string, string | null>();
const listeners = new Set<() => void>();

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Each tab keeps the value it last saw, so typing in one never changes a field in another. */
export function readStored(key: string): string | null {
  if (!memory.has(key)) memory.set(key, attempt(() => localStorage.getItem(key)) ?? null);
  return memory.get(key) ?? null;
}

export function writeStored(key: string, value: string | null): void {
  memory.set(key, value);
  attempt(() => (value === null ? localStorage.removeItem(key) : localStorage.setItem(key, value)));
  for (const listener of listeners) listener();
}

export function clearStored(prefix: string): void {
  const keys = [...memory.keys(), ...(attempt(() => Object.keys(localStorage)) ?? [])];
  for (const key of keys) if (key.startsWith(prefix)) writeStored(key, null);
}

export function watchStored(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
