/** Where to go after signing in: the page in `?next=`, provided that it is on this site. */
export function destination({ search, origin }: { search: string; origin: string }): string {
  const next = new URLSearchParams(search).get("next") ?? "/";
  try {
    const url = new URL(next, origin);
    return url.origin === origin ? url.href : "/";
  } catch {
    return "/";
  }
}
