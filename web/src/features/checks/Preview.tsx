import { keepPreviousData } from "@tanstack/react-query";
import { $api } from "@/api/client";
import { errorMessage } from "@/api/errors";
import { useCourse } from "@/app/session";
import { useDebounced } from "@/lib/useDebounced";
import { Notice } from "@/ui";
import { Reading, Sheet, SheetLine, Typed } from "./Sheet";

const NOTATION = [
  { typed: "x^2 - 3x = 4", tex: "x^2 - 3x = 4" },
  { typed: "(a + b)/2", tex: String.raw`\frac{a + b}{2}` },
  { typed: "sqrt(x + 1)", tex: String.raw`\sqrt{x + 1}` },
  { typed: "dy/dx = 2 cos x", tex: String.raw`\frac{dy}{dx} = 2\cos x` },
];

/** Shows, as the student types, how each line will be read. */
export function Preview({ working }: { working: string }) {
  const settled = useDebounced(working, 250);
  const isBlank = settled.trim() === "";
  const query = $api.useQuery(
    "post",
    "/api/v1/courses/{course}/checks/preview",
    { params: { path: { course: useCourse().slug } }, body: { working: settled } },
    { enabled: !isBlank, placeholderData: keepPreviousData, staleTime: Infinity, retry: false },
  );

  if (query.error) return <Notice tone="warn">{errorMessage(query.error)}</Notice>;
  if (isBlank || !query.data?.length) return <NotationGuide />;
  return (
    <Sheet label="How each line is read">
      {query.data.map(({ text, reading, error, span }, index) => (
        <SheetLine key={index} number={index + 1}>
          {reading && !error ? <Reading tex={reading} /> : <Typed text={text} underline={span} />}
          {error && <p className="mt-1.5 text-sm text-warn">{error}</p>}
        </SheetLine>
      ))}
    </Sheet>
  );
}

function NotationGuide() {
  return (
    <div className="rounded-lg bg-sunken p-5">
      <p className="text-sm text-muted">
        Your lines appear here as you type. Write as you would in a message; words and LaTeX work
        too.
      </p>
      <dl className="mt-4 grid grid-cols-2 items-center gap-x-4 gap-y-3">
        {NOTATION.map(({ typed, tex }) => (
          <div key={typed} className="contents">
            <dt>
              <Typed text={typed} />
            </dt>
            <dd>
              <Reading tex={tex} className="text-base" />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
