import { RotateCcw, X } from "lucide-react";
import { Link } from "react-router";
import { $api, type Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { useRefreshCourse } from "@/features/learners/queries";
import { timeAgo } from "@/lib/format";
import { Markdown } from "@/text/Markdown";
import { ButtonLink, IconButton } from "@/ui";
import { Panel, Quiet } from "./Panel";

export function Mistakes({ mistakes }: { mistakes: Schemas["MistakeToRetry"][] }) {
  const { slug, path } = useCourse();
  const dismiss = $api.useMutation("delete", "/api/v1/courses/{course}/today/mistakes", {
    onSuccess: useRefreshCourse(),
  });
  return (
    <Panel title="Worth another try">
      {mistakes.length > 0 ? (
        <ul className="-mt-3 divide-y">
          {mistakes.map(({ key, problem, title, concept, retry_path, at }) => (
            <li key={key} className="flex items-center gap-1 py-3 last:pb-0">
              <div className="mr-2 min-w-0 flex-1">
                <p className="line-clamp-2 font-serif text-[1.0625rem] wrap-break-word">
                  <Markdown inline text={problem} />
                </p>
                <p className="text-sm text-muted">
                  <span className="text-bad">{title}</span>
                  {concept && ` · ${concept.name}`} · {timeAgo(at)}
                </p>
              </div>
              <ButtonLink size="sm" icon={RotateCcw} to={path(retry_path)}>
                Retry
              </ButtonLink>
              <IconButton
                label="Take off the list"
                icon={X}
                size="sm"
                onClick={() =>
                  dismiss.mutate({ params: { path: { course: slug }, query: { key } } })
                }
              />
            </li>
          ))}
        </ul>
      ) : (
        <Quiet>
          Nothing to mend. When you{" "}
          <Link to={path("check")} className="link">
            check a solution
          </Link>{" "}
          and a line is wrong, it waits here until you get it right.
        </Quiet>
      )}
    </Panel>
  );
}
