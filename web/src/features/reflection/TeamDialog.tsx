import { useMutation } from "@tanstack/react-query";
import { api, type Schemas, unwrap, useRefresh } from "@/api/client";
import type { ReadField } from "@/lib/forms";
import { Checkbox, Field, FormDialog, Input } from "@/ui";
import { DAYS } from "./labels";
import { type Team, TEAMS, usePath } from "./queries";

export interface Editing {
  team?: Team;
  parentId?: string | null;
}

interface Props extends Editing {
  teams: Team[];
  students: Schemas["Person"][];
  onClose: () => void;
}

export function TeamDialog({ team, parentId = null, teams, students, onClose }: Props) {
  const path = usePath();
  const refresh = useRefresh();
  const save = useMutation({
    meta: { inline: true },
    mutationFn(field: ReadField) {
      const body = {
        name: field("name"),
        meeting_days: [...DAYS.keys()].filter((day) => field(`day ${day}`)),
        member_ids: students.map(({ user_id }) => user_id).filter(field),
        short_form: Boolean(field("short")),
        shared_devices: Boolean(field("shared")),
        follow_ups_per_question: Number(field("each") || 2),
        follow_ups_per_conversation: Number(field("all") || 6),
      };
      return unwrap(
        team
          ? api.PUT(`${TEAMS}/{team_id}`, { params: { path: { ...path, team_id: team.id } }, body })
          : api.POST(TEAMS, { params: { path }, body: { ...body, parent_id: parentId } }),
      );
    },
    onSuccess: () => refresh(TEAMS).then(onClose),
  });
  const elsewhere = (id: string) =>
    teams.find((other) => other.id !== team?.id && other.member_ids.includes(id));

  return (
    <FormDialog
      title={team ? `Edit ${team.name}` : `Add a ${parentId ? "subteam" : "team"}`}
      action="Save"
      request={save}
      onSubmit={save.mutate}
      onClose={onClose}
    >
      <Field label="Name">
        <Input name="name" required maxLength={200} defaultValue={team?.name} />
      </Field>
      <fieldset>
        <legend className="mb-1.5 text-sm font-medium">
          Meeting days{parentId && ", if not the team’s"}
        </legend>
        <div className="grid grid-cols-2 gap-1 sm:grid-cols-3">
          {DAYS.map((name, day) => (
            <Checkbox
              key={name}
              name={`day ${day}`}
              label={name}
              defaultChecked={team?.meeting_days.includes(day)}
            />
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend className="mb-1.5 text-sm font-medium">Members</legend>
        <div className="grid gap-1 sm:grid-cols-2">
          {students.map(({ user_id, name }) => {
            const other = elsewhere(user_id);
            return (
              <Checkbox
                key={user_id}
                name={user_id}
                label={name}
                hint={other && `Now in ${other.full_name}`}
                defaultChecked={team?.member_ids.includes(user_id)}
              />
            );
          })}
        </div>
        {students.length === 0 && <p className="text-sm text-muted">Add students under People.</p>}
      </fieldset>
      {!parentId && <ReflectionFields team={team} />}
    </FormDialog>
  );
}

function ReflectionFields({ team }: { team: Team | undefined }) {
  const number = { type: "number", required: true, min: 0 } as const;
  return (
    <div className="space-y-4 border-t pt-4">
      <Checkbox
        name="short"
        label="Short form"
        hint="One theme in turn, then looking back, with at most two follow-ups."
        defaultChecked={team?.short_form}
      />
      <Checkbox
        name="shared"
        label="Shared devices"
        hint="Students are signed out when they finish or pause."
        defaultChecked={team?.shared_devices}
      />
      <div className="grid grid-cols-2 gap-4">
        <Field label="Follow-ups a question">
          <Input
            {...number}
            name="each"
            max={4}
            defaultValue={team?.follow_ups_per_question ?? 2}
          />
        </Field>
        <Field label="Follow-ups in all">
          <Input
            {...number}
            name="all"
            max={20}
            defaultValue={team?.follow_ups_per_conversation ?? 6}
          />
        </Field>
      </div>
    </div>
  );
}
