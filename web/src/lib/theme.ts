import { useSyncExternalStore } from "react";
import { readStored, watchStored, writeStored } from "./storage";

const KEY = "chalkmark:theme";
const device = window.matchMedia("(prefers-color-scheme: dark)");

function isDark(): boolean {
  const chosen = readStored(KEY);
  return chosen ? chosen === "dark" : device.matches;
}

function watch(listener: () => void): () => void {
  const unwatch = watchStored(listener);
  device.addEventListener("change", listener);
  return () => {
    unwatch();
    device.removeEventListener("change", listener);
  };
}

/** Switching back to the device's own theme means following the device again. */
function toggle(): void {
  const dark = !isDark();
  const chosen = dark ? "dark" : "light";
  writeStored(KEY, dark === device.matches ? null : chosen);
}

/** Keeps the page in the chosen theme. It runs before React, so canvases read current colours. */
export function applyTheme(): void {
  const paint = () => {
    const theme = isDark() ? "dark" : "light";
    const { dataset } = document.documentElement;
    if (dataset.theme !== theme) dataset.theme = theme;
  };
  paint();
  watch(paint);
}

export function useTheme(): { dark: boolean; toggle: () => void } {
  return { dark: useSyncExternalStore(watch, isDark), toggle };
}
