import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "@/api/client";
import { plural } from "@/lib/format";
import { Button, Loaded, Section, useConfirm } from "@/ui";
import { ASKED, type Asked, QUESTIONS } from "./intake";
import { IntakeDialog } from "./IntakeDialog";
import { useCoursePath, useProfile, useProfileChange, useRefreshCourse } from "./queries";
import { percent } from "./standing";
import { TextDialog } from "./TextDialog";

type Profile = Schemas["ProfileView"];

const AUTHORS = {
  facts: "Put together from your record.",
  model: "Written by the language model, from your record.",
  student: "Written by you.",
};

export function ProfileTab() {
  return <Loaded query={useProfile()}>{(profile) => <Parts profile={profile} />}</Loaded>;
}

function Parts({ profile }: { profile: Profile }) {
  const params = { path: useCoursePath() };
  const [dialog, setDialog] = useState<"note" | "intake">();
  const close = () => setDialog(undefined);
  const change = useProfileChange(close);
  const confirm = useConfirm();
  const clear = $api.useMutation("delete", "/api/v1/courses/{course}/profile", {
    onSuccess: useRefreshCourse(),
  });
  async function askToClear() {
    const body = "Your answers, the note and the count of conversations go. Your work stays.";
    if (await confirm({ title: "Delete your profile?", body, action: "Delete", danger: true }))
      clear.mutate({ params });
  }
  const editButton = (name: "note" | "intake", label: string) => (
    <Button size="sm" icon={Pencil} onClick={() => setDialog(name)}>
      {label}
    </Button>
  );
  return (
    <>
      <Section
        title="The tutor’s note"
        lead={profile.narrative && AUTHORS[profile.narrative_by]}
        actions={editButton("note", "Edit the note")}
        className="border-t-0 pt-2"
      >
        <p className="max-w-2xl font-serif text-lg wrap-break-word">
          {profile.narrative || (
            <span className="text-muted">
              None yet. It is written once you have done some work.
            </span>
          )}
        </p>
      </Section>
      <Section title="What you have told it" actions={editButton("intake", "Edit your answers")}>
        <Facts
          facts={[
            ["Goal", profile.goals],
            ...ASKED.map((name): Fact => [QUESTIONS[name].label, answerTo(name, profile)]),
          ]}
        />
      </Section>
      <Section title="What it has noticed">
        <Facts
          facts={[
            [
              "Engagement",
              `${profile.engagement}, from ${plural(profile.interactions, "interaction")}`,
            ],
            ["Recent confusion", profile.interactions > 0 && percent(profile.confusion)],
            ["Current grade", profile.grade !== null && percent(profile.grade)],
          ]}
        />
        <Button icon={Trash2} className="mt-8" onClick={() => void askToClear()}>
          Delete my profile
        </Button>
      </Section>
      {dialog === "intake" && <IntakeDialog profile={profile} onClose={close} />}
      {dialog === "note" && (
        <TextDialog
          title="Edit the note"
          description="It stays as you put it. Leave it empty, and the tutor writes its own again."
          label="Note"
          action="Save"
          optional
          initial={profile.narrative}
          request={change}
          onSubmit={(narrative) => change.mutate({ params, body: { narrative } })}
          onClose={close}
        />
      )}
    </>
  );
}

function answerTo(name: Asked, profile: Profile): string | undefined {
  const answers: Record<string, string> = QUESTIONS[name].answers;
  return answers[profile[name] ?? ""];
}

type Fact = [label: string, value: string | false | undefined];

function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl className="grid grid-cols-[9rem_minmax(0,1fr)] gap-x-4 gap-y-2 text-[0.9375rem]">
      {facts.map(([label, value]) => (
        <div key={label} className="contents">
          <dt className="text-muted">{label}</dt>
          <dd className="wrap-break-word first-letter:uppercase">
            {value || <span className="text-muted">Not known</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
