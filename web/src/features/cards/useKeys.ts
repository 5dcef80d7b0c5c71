import { useEffect, useEffectEvent } from "react";

const TAKES_KEYS = "input, textarea, select, [role=dialog], [role=menu]";

/** Single-key shortcuts, which stand back while the person types or a dialog is open. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.key.toLowerCase()];
    const busy = event.key === " " ? `${TAKES_KEYS}, button` : TAKES_KEYS;
    if (!action || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest(busy)) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
