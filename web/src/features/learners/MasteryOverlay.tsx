import { useEffect } from "react";
import type { Slots } from "@/app/feature";
import { useMastery } from "./queries";
import { BandLegend, BANDS } from "./standing";

/** Colours the map by mastery, and numbers the student's path on it. */
export default function MasteryOverlay({ paint }: Slots["map-overlay"]) {
  const { data } = useMastery();
  useEffect(() => {
    if (!data) return;
    const marks = Object.fromEntries(data.concepts.map(({ id, band }) => [id, BANDS[band]]));
    paint({ marks, path: data.path.length > 0 ? data.path : undefined });
    return () => paint(undefined);
  }, [data, paint]);
  return <BandLegend />;
}
