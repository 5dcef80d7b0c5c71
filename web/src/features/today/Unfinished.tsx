import type { Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { timeAgo } from "@/lib/format";
import { ButtonLink } from "@/ui";

export function Unfinished({ runs }: { runs: Schemas["RunToResume"][] }) {
  const { path } = useCourse();
  return (
    <ul aria-label="Unfinished" className="mt-4 divide-y rounded-lg border bg-surface px-5">
      {runs.map(({ id, title, updated_at }) => (
        <li key={id} className="flex items-center gap-4 py-3">
          <p className="min-w-0 flex-1 wrap-break-word">
            <span className="font-serif text-[1.0625rem]">{title}</span>
            <span className="text-sm text-muted"> · left {timeAgo(updated_at)}</span>
          </p>
          <ButtonLink size="sm" to={path(`practice/runs/${id}`)}>
            Carry on
          </ButtonLink>
        </li>
      ))}
    </ul>
  );
}
