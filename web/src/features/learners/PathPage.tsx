import { Waypoints } from "lucide-react";
import { $api, type Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { Button, ButtonLink, Loaded, Notice, Page, Section } from "@/ui";
import { GoalForm } from "./GoalForm";
import { useCoursePath, useRefreshCourse } from "./queries";
import { Steps } from "./Steps";

type Plan = Schemas["RoadmapView"];

export default function PathPage() {
  const query = $api.useQuery("get", "/api/v1/courses/{course}/roadmaps", {
    params: { path: useCoursePath() },
  });
  return (
    <Page
      title="Your path"
      lead="The shortest way from what you know to where you want to be."
      width="text"
    >
      <GoalForm />
      <Loaded query={query}>
        {({ active, proposed }) => (
          <>
            {proposed && <Proposal plan={proposed} replaces={Boolean(active)} />}
            {active && <Following plan={active} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function useDecision(plan: Plan) {
  const request = { params: { path: { ...useCoursePath(), roadmap_id: plan.id } } };
  const options = { onSuccess: useRefreshCourse() };
  const one = "/api/v1/courses/{course}/roadmaps/{roadmap_id}";
  const confirm = $api.useMutation("post", `${one}/confirm`, options);
  const decline = $api.useMutation("delete", one, options);
  return {
    confirm: { busy: confirm.isPending, onClick: () => confirm.mutate(request) },
    decline: { busy: decline.isPending, onClick: () => decline.mutate(request) },
  };
}

const goalOf = (plan: Plan) => plan.goal || "whatever helps most";

function Proposal({ plan, replaces }: { plan: Plan; replaces: boolean }) {
  const { confirm, decline } = useDecision(plan);
  const reviewers = plan.reviewed_by_model ? "rules and the language model" : "rules";
  return (
    <Section
      title={`Proposed: ${goalOf(plan)}`}
      lead={`Reviewed by ${reviewers}. Nothing changes until you choose to follow it.`}
    >
      <Steps plan={plan} />
      {plan.notes.length > 0 && (
        <Notice title="What the review changed" className="mt-6">
          {plan.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
      <div className="mt-6 flex flex-wrap gap-2">
        <Button variant="primary" {...confirm}>
          {replaces ? "Follow this path instead" : "Follow this path"}
        </Button>
        <Button {...decline}>No, thanks</Button>
      </div>
    </Section>
  );
}

function Following({ plan }: { plan: Plan }) {
  const course = useCourse();
  const { decline } = useDecision(plan);
  const done = plan.steps.filter(({ concept }) => concept.band === "mastered").length;
  const actions = (
    <>
      <ButtonLink size="sm" icon={Waypoints} to={course.path("map?path=1")}>
        See it on the map
      </ButtonLink>
      <Button size="sm" variant="ghost" {...decline}>
        Leave this path
      </Button>
    </>
  );
  return (
    <Section
      title={`Following: ${goalOf(plan)}`}
      lead={`${done} of ${plan.steps.length} mastered.`}
      actions={actions}
    >
      <Steps plan={plan} />
    </Section>
  );
}
