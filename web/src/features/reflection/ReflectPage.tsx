import { Link, useNavigate } from "react-router";
import { $api, type Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { WhoCanRead } from "@/features/safety";
import { formatDate } from "@/lib/format";
import { Badge, Button, Card, Checkbox, Loaded, Page, Section } from "@/ui";
import { FollowThroughBadge, meetingDays, progressOf } from "./labels";
import { REFLECTIONS, type Summary, useOwnReflections, usePath, zone } from "./queries";
import { useSharedDevice } from "./sharedDevice";

type Own = Schemas["OwnReflections"];

export default function ReflectPage() {
  return (
    <Page
      title="Reflect"
      lead="A few minutes after each meeting on how your team worked together. It is not graded, and your teammates never see it."
      width="text"
    >
      <Loaded query={useOwnReflections()}>
        {(own) => (
          <>
            <Invitation own={own} />
            <Past reflections={own.reflections.filter(({ id }) => id !== own.paused_id)} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

/** The last meeting is never a week ago, so its weekday names it. */
function dayName(date: string): string {
  const day = new Date(`${date}T00:00`);
  const isToday = day.toDateString() === new Date().toDateString();
  return isToday ? "today" : day.toLocaleDateString("en", { weekday: "long" });
}

function headline({ paused_id, due_for, team }: Own): string {
  if (paused_id) return "Your reflection is waiting where you left it";
  if (due_for) return `How did ${dayName(due_for)}’s meeting go?`;
  return team?.meeting_days.length ? "You are up to date" : "How did your last meeting go?";
}

function Invitation({ own }: { own: Own }) {
  const course = useCourse();
  const navigate = useNavigate();
  const params = { path: usePath(), query: { zone } };
  const device = useSharedDevice();
  const start = $api.useMutation("post", REFLECTIONS, {
    onSuccess: ({ id }) => navigate(course.path(`reflect/${id}`)),
  });
  const { team } = own;
  const latest = own.reflections.find(({ action_item }) => action_item);
  return (
    <Card className="space-y-4">
      <div>
        {team && (
          <p className="mb-1 text-sm text-muted">
            {team.name}
            {team.meeting_days.length > 0 && ` meets on ${meetingDays(team.meeting_days)}`}
          </p>
        )}
        <h2 className="font-serif text-[1.375rem] leading-snug font-medium">{headline(own)}</h2>
      </div>
      {latest && !latest.follow_through && (
        <div className="border-l-2 border-accent pl-4">
          <p className="eyebrow">Your one thing</p>
          <p className="font-serif text-lg wrap-anywhere">{latest.action_item}</p>
        </div>
      )}
      <Button variant="primary" busy={start.isPending} onClick={() => start.mutate({ params })}>
        {own.paused_id ? "Carry on" : "Start reflecting"}
      </Button>
      <Checkbox
        label="This is a shared device"
        hint={`${device.byCoach ? "Set by your coach. " : ""}You are signed out when you finish or pause.`}
        checked={device.isShared}
        disabled={device.byCoach}
        onChange={({ target }) => device.choose(target.checked)}
      />
      <WhoCanRead />
    </Card>
  );
}

function Past({ reflections }: { reflections: Summary[] }) {
  const course = useCourse();
  const lead = reflections.length === 0 && "They will be kept here, with what you chose to try.";
  return (
    <Section title="Past reflections" lead={lead}>
      <ul className="divide-y">
        {reflections.map((each) => (
          <li key={each.id} className="py-3">
            <div className="flex items-baseline gap-3">
              <Link className="link mr-auto" to={course.path(`reflect/${each.id}`)}>
                {formatDate(each.created_at)}
              </Link>
              {each.outcome !== "completed" && <Badge>{progressOf(each)}</Badge>}
              {each.action_item && <FollowThroughBadge of={each} />}
            </div>
            {each.action_item && (
              <p className="mt-1 font-serif wrap-anywhere">{each.action_item}</p>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
