/** A routine names its own outcomes, as in `held_for_review`. */
export function outcomeOf({ outcome }: { outcome: string | null }): string {
  const words = outcome?.replaceAll("_", " ") ?? "under way";
  return words.charAt(0).toUpperCase() + words.slice(1);
}
