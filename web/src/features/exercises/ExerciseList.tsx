import { SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { plural } from "@/lib/format";
import { Markdown } from "@/text/Markdown";
import { Button, Empty, Input } from "@/ui";
import { matches } from "./queries";

const PAGE = 25;

export interface Listed {
  key: string;
  question: string;
  answer?: string;
  /** Plain words about it, which the search also looks in. */
  notes: string[];
  badges?: ReactNode;
  actions: ReactNode;
}

export function ExerciseList({ items }: { items: Listed[] }) {
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const found = items.filter(({ question, notes }) => matches(search, question, ...notes));
  return (
    <>
      <div className="mb-2 flex flex-wrap items-center justify-between gap-3">
        <p role="status" className="text-sm text-muted">
          {plural(found.length, "exercise")}
        </p>
        <Input
          type="search"
          aria-label="Search exercises"
          placeholder="Search"
          className="sm:w-64"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </div>
      {found.length === 0 && <Empty icon={SearchX} title="Nothing matches" />}
      <ul className="divide-y">
        {found.slice(0, limit).map((item) => (
          <li key={item.key} className="flex flex-wrap items-start gap-x-6 gap-y-2 py-4">
            <div className="min-w-0 flex-1 basis-64 space-y-2">
              <Markdown text={item.question} className="font-serif text-[1.0625rem]" />
              {item.answer && (
                <div className="text-[0.9375rem]">
                  <span className="eyebrow mr-2">Answer</span>
                  <Markdown inline text={item.answer} />
                </div>
              )}
              <p className="flex flex-wrap items-center gap-2 text-sm text-muted">
                {item.notes.join(" · ")}
                {item.badges}
              </p>
            </div>
            <div className="flex gap-1">{item.actions}</div>
          </li>
        ))}
      </ul>
      {found.length > limit && <Button onClick={() => setLimit(limit + PAGE)}>Show more</Button>}
    </>
  );
}
