import { ArrowLeft, Pause } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useNavigate, useParams } from "react-router";
import { $api, type Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { useSignOut } from "@/app/signOut";
import { Chat, type ChatControls } from "@/features/tutor";
import { formatDate } from "@/lib/format";
import { Button, ButtonLink, cn, Loaded, useTitle } from "@/ui";
import { FRESH, REFLECTIONS, usePath } from "./queries";
import { useSharedDevice } from "./sharedDevice";

type Reflection = Schemas["ReflectionView"];

const SECONDS_TO_SIGN_OUT = 20;

export default function ReflectionPage() {
  const { id = "" } = useParams();
  const params = { path: { ...usePath(), reflection_id: id } };
  const query = $api.useQuery("get", `${REFLECTIONS}/{reflection_id}`, { params }, FRESH);
  return (
    <Loaded query={query}>
      {(reflection) => <Sitting key={id} reflection={reflection} refresh={query.refetch} />}
    </Loaded>
  );
}

function Sitting({ reflection, refresh }: { reflection: Reflection; refresh: () => unknown }) {
  const course = useCourse();
  const navigate = useNavigate();
  const signOut = useSignOut();
  const { isShared } = useSharedDevice();
  const isOver = Boolean(reflection.outcome);
  // Reading an old reflection signs nobody out.
  const [wasOpen] = useState(!isOver);
  const title = `Reflection, ${formatDate(reflection.created_at)}`;
  useTitle(title);

  function actions({ say, busy }: ChatControls) {
    if (isOver && isShared && wasOpen) return <SigningOut signOut={signOut} />;
    if (isOver) {
      return (
        <ButtonLink variant="primary" className="my-2" to={course.path("reflect")}>
          Back to Reflect
        </ButtonLink>
      );
    }
    const look = { variant: "ghost", size: "sm" } as const;
    const pause = isShared ? signOut : () => void navigate(course.path("reflect"));
    return (
      <div className="flex flex-wrap gap-1.5">
        <Button {...look} icon={Pause} className="mr-auto" onClick={pause}>
          {isShared ? "Pause and sign out" : "Pause"}
        </Button>
        <Button {...look} aria-disabled={busy} onClick={() => say("Skip")}>
          Skip
        </Button>
        <Button {...look} aria-disabled={busy} onClick={() => say("Finish early")}>
          Finish early
        </Button>
      </div>
    );
  }

  return (
    <div className="flex h-page flex-col">
      <header className="border-b">
        <div className="mx-auto max-w-3xl px-4 pt-2 pb-3 sm:px-8">
          <div className="-ml-2 flex items-center gap-1">
            <ButtonLink
              variant="ghost"
              size="sm"
              icon={ArrowLeft}
              to={course.path("reflect")}
              aria-label="All reflections"
            />
            <h1 className="truncate font-serif text-xl font-medium">{title}</h1>
          </div>
          <Stages reflection={reflection} />
        </div>
      </header>
      <Chat
        id={reflection.id}
        closed={isOver}
        placeholder="In your own words"
        onTurnEnd={() => void refresh()}
        actions={actions}
      />
    </div>
  );
}

function Stages({ reflection: { stages, stage } }: { reflection: Reflection }) {
  const at = stages.indexOf(stage);
  return (
    <>
      <ol aria-label="Stages" className="mt-2 flex gap-1.5 text-xs text-muted sm:min-h-6">
        {stages.map((name, index) => (
          <li
            key={name}
            aria-current={index === at ? "step" : undefined}
            className={cn(
              "flex-1 border-t-4 pt-1",
              index <= at && "border-accent",
              index === at && "font-semibold text-ink",
            )}
          >
            <span className="max-sm:sr-only">{name}</span>
          </li>
        ))}
      </ol>
      {at >= 0 && (
        <p aria-hidden className="text-xs text-muted sm:hidden">
          {stage}, {at + 1} of {stages.length}
        </p>
      )}
    </>
  );
}

function SigningOut({ signOut }: { signOut: () => void }) {
  const [left, setLeft] = useState(SECONDS_TO_SIGN_OUT);
  const leave = useEffectEvent(signOut);
  useEffect(() => {
    const timer = setInterval(() => setLeft((seconds) => Math.max(seconds - 1, 0)), 1000);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (left === 0) leave();
  }, [left]);
  return (
    <div className="flex flex-wrap items-center gap-2 py-2">
      <p className="mr-auto text-sm">
        <span role="status">This is a shared device, so you will be signed out</span> in {left} s.
      </p>
      <Button onClick={() => setLeft(SECONDS_TO_SIGN_OUT * 3)}>I’m still reading</Button>
      <Button variant="primary" onClick={signOut}>
        Sign out now
      </Button>
    </div>
  );
}
