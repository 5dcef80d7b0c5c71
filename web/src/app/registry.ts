import type { Feature } from "./feature";

const features = Object.values(
  import.meta.glob<Feature>("../features/*/feature.tsx", { eager: true, import: "default" }),
);

const byOrder = (a: { order: number }, b: { order: number }) => a.order - b.order;

export const routes = features.flatMap((feature) => feature.routes ?? []);
export const navEntries = features.flatMap((feature) => feature.nav ?? []).sort(byOrder);
export const sections = features.flatMap((feature) => feature.sections ?? []).sort(byOrder);
