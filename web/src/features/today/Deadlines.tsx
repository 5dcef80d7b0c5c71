import { CalendarPlus } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import type { Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { Button, cn } from "@/ui";
import { FeedDialog } from "./FeedDialog";
import { Panel, Quiet } from "./Panel";
import { daysUntil, inDays } from "./when";

type Deadline = Schemas["DeadlineView"];

const MONTH = new Intl.DateTimeFormat(undefined, { month: "short" });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

export function Deadlines({ deadlines, now }: { deadlines: Deadline[]; now: Date }) {
  const [subscribing, setSubscribing] = useState(false);
  const subscribe = (
    <Button size="sm" variant="ghost" icon={CalendarPlus} onClick={() => setSubscribing(true)}>
      Add to my calendar
    </Button>
  );
  return (
    <Panel title="Coming up" action={subscribe}>
      {deadlines.length > 0 ? (
        <ul className="space-y-4">
          {deadlines.map((deadline) => (
            <Due key={deadline.assignment_id} deadline={deadline} now={now} />
          ))}
        </ul>
      ) : (
        <Quiet>No deadlines ahead.</Quiet>
      )}
      {subscribing && <FeedDialog onClose={() => setSubscribing(false)} />}
    </Panel>
  );
}

function Due({ deadline, now }: { deadline: Deadline; now: Date }) {
  const { path } = useCourse();
  const { assignment_id: id, title, kind, concepts } = deadline;
  const due = new Date(deadline.due_at);
  const days = daysUntil(due, now);
  const ready = concepts.filter(({ band }) => band === "mastered").length;
  return (
    <li className="flex items-start gap-3.5">
      <time
        dateTime={deadline.due_at}
        className={cn(
          "w-11 shrink-0 rounded-md py-1.5 text-center leading-none",
          days <= 1 ? "bg-warn-soft text-warn" : "bg-sunken",
        )}
      >
        <span className="block text-[0.6875rem] font-semibold tracking-wider uppercase">
          {MONTH.format(due)}
        </span>
        <span className="mt-1 block font-serif text-xl leading-none">{due.getDate()}</span>
      </time>
      <div className="min-w-0 text-sm text-muted">
        <p className="font-serif text-[1.0625rem] leading-snug wrap-break-word text-ink">
          {deadline.is_problem_set ? (
            <Link to={path(`homework/${id}`)} className="link">
              {title}
            </Link>
          ) : (
            title
          )}
        </p>
        <p className="first-letter:uppercase">
          {kind}, {inDays(days)} at {TIME.format(due)}
        </p>
        {concepts.length > 0 && (
          <p>
            {ready} of {concepts.length} mastered
            {ready < concepts.length && (
              <>
                {" · "}
                <Link to={path(`path?assignment=${id}`)} className="link">
                  Get ready
                </Link>
              </>
            )}
          </p>
        )}
      </div>
    </li>
  );
}
