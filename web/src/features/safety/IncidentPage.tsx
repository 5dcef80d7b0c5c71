import { useParams } from "react-router";
import { $api, type Schemas, useRefresh } from "@/api/client";
import { useDraft } from "@/lib/draft";
import { formatDateTime } from "@/lib/format";
import { onSubmit } from "@/lib/forms";
import { Markdown } from "@/text/Markdown";
import { Button, cn, Field, Loaded, Page, Section, Textarea } from "@/ui";
import { CONCERNS, StatusBadge } from "./labels";

type Incident = Schemas["IncidentView"];

const PATH = "/api/v1/safety/incidents/{incident_id}";
const STUDENTS_WORDS = "font-serif text-lg wrap-break-word whitespace-pre-wrap";

export default function IncidentPage() {
  const { incident = "" } = useParams();
  const query = $api.useQuery("get", PATH, { params: { path: { incident_id: incident } } });
  return <Loaded query={query}>{(data) => <Details incident={data} />}</Loaded>;
}

function Details({ incident }: { incident: Incident }) {
  const { id, student, course, place, status, concern, created_at } = incident.summary;
  const refresh = useRefresh();
  const [note, setNote] = useDraft(`safety-note:${id}`, "");
  const request = $api.useMutation("patch", PATH, {
    async onSuccess(_, { body }) {
      if (body.note) setNote("");
      await Promise.all([refresh("/api/v1/safety/incidents"), refresh("/api/v1/safety/duty")]);
    },
  });
  const change = (body: Schemas["IncidentChange"]) =>
    request.mutate({ params: { path: { incident_id: id } }, body });
  const actions =
    status === "acknowledged" ? (
      <>
        <Button onClick={() => change({ status: "false_alarm" })}>False alarm</Button>
        <Button onClick={() => change({ status: "resolved" })}>Mark resolved</Button>
      </>
    ) : (
      <Button
        variant={status === "new" ? "primary" : "secondary"}
        onClick={() => change({ status: "acknowledged" })}
      >
        {status === "new" ? "Acknowledge" : "Reopen"}
      </Button>
    );
  return (
    <Page
      title={student.name}
      lead={`${course.title}, in ${place}, ${formatDateTime(created_at)}`}
      width="text"
      actions={actions}
    >
      <Section
        title="What was written"
        lead={`${CONCERNS[concern]}, by the guess of the ${incident.raised_by === "model" ? "language model" : "local screen"}. Judge it yourself, and follow your school’s procedure.`}
        actions={<StatusBadge incident={incident.summary} />}
      >
        <Words incident={incident} />
      </Section>
      <Section title="Log" lead="Every safety contact of the course can read this.">
        <ol className="mb-6 space-y-3">
          {incident.log.map((entry) => (
            <LogEntry key={entry.id} entry={entry} />
          ))}
        </ol>
        <form onSubmit={onSubmit(() => change({ note }))} className="space-y-3">
          <Field label="Add a note">
            <Textarea required value={note} onChange={(event) => setNote(event.target.value)} />
          </Field>
          <Button type="submit" busy={request.isPending}>
            Save note
          </Button>
        </form>
      </Section>
    </Page>
  );
}

/** The flagged message leads, so that a contact reads it without scrolling. */
function Words({ incident: { before, message, after } }: { incident: Incident }) {
  return (
    <div className="space-y-6">
      <p className={cn(STUDENTS_WORDS, "border-l-2 border-bad bg-bad-soft px-4 py-3")}>{message}</p>
      <Context title="Afterwards" said={after.map((text) => ({ speaker: "student", text }))} />
      <Context title="Leading up to it" said={before} />
    </div>
  );
}

function Context({ title, said }: { title: string; said: { speaker: string; text: string }[] }) {
  if (said.length === 0) return null;
  return (
    <div>
      <h3 className="mb-2 text-sm font-semibold">{title}</h3>
      <ol className="space-y-3">
        {said.map(({ speaker, text }, index) => (
          <li key={index} className="border-l-2 py-1 pl-4">
            <p className="eyebrow">{speaker}</p>
            {speaker === "tutor" ? (
              <Markdown text={text} className="text-muted" />
            ) : (
              <p className={STUDENTS_WORDS}>{text}</p>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

function LogEntry({ entry }: { entry: Schemas["IncidentEntryView"] }) {
  const author = entry.author ?? "";
  const happened = {
    looked: `${author} looked`,
    note: `${author} wrote`,
    status: `${author} marked it: ${entry.text.replace("_", " ")}`,
    escalated: "Escalated to the site’s admins, as nobody had acknowledged it",
    notified: entry.text,
  };
  return (
    <li className="grid gap-x-4 text-sm sm:grid-cols-[11rem_1fr]">
      <time dateTime={entry.created_at} className="text-muted tabular-nums">
        {formatDateTime(entry.created_at)}
      </time>
      <div className="min-w-0 wrap-break-word">
        {happened[entry.kind]}
        {entry.kind === "note" && (
          <p className="mt-1 font-serif text-base whitespace-pre-wrap">{entry.text}</p>
        )}
      </div>
    </li>
  );
}
