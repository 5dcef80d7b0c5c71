import { Pencil, Plus, Trash2, UsersRound } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas, useRefresh } from "@/api/client";
import { useCourse } from "@/app/session";
import { formatList } from "@/lib/format";
import { Badge, Button, cn, Empty, IconButton, Loaded, useConfirm } from "@/ui";
import { meetingDays } from "./labels";
import { FRESH, type Team, TEAMS, usePath } from "./queries";
import { type Editing, TeamDialog } from "./TeamDialog";

export function Teams() {
  const params = { path: usePath() };
  const teams = $api.useQuery("get", TEAMS, { params }, FRESH);
  const people = $api.useQuery("get", "/api/v1/courses/{course}/people", { params });
  return (
    <Loaded query={teams}>
      {(teams) => (
        <Loaded query={people}>
          {(all) => <TeamList teams={teams} students={all.filter((p) => p.role === "student")} />}
        </Loaded>
      )}
    </Loaded>
  );
}

function TeamList({ teams, students }: { teams: Team[]; students: Schemas["Person"][] }) {
  const canEdit = useCourse().role === "teacher";
  const path = usePath();
  const confirm = useConfirm();
  const refresh = useRefresh();
  const [editing, setEditing] = useState<Editing>();
  const removal = $api.useMutation("delete", `${TEAMS}/{team_id}`, {
    onSuccess: () => refresh(TEAMS),
  });
  const names = (keep: (id: string) => boolean) =>
    formatList(students.filter(({ user_id }) => keep(user_id)).map(({ name }) => name));
  const unplaced = names((id) => !teams.some(({ member_ids }) => member_ids.includes(id)));

  async function remove({ id, name, parent_id }: Team) {
    const body = parent_id
      ? "Its members and reflections pass to its team."
      : "Its subteams go too. Reflections are kept, under “No team”.";
    if (await confirm({ title: `Remove ${name}?`, body, action: "Remove", danger: true })) {
      removal.mutate({ params: { path: { ...path, team_id: id } } });
    }
  }

  const add = canEdit && (
    <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
      Add a team
    </Button>
  );
  return (
    <>
      {teams.length === 0 ? (
        <Empty icon={UsersRound} title="No teams yet" action={add}>
          Students can reflect without one. A team adds meeting days, the short form, and themes of
          its own.
        </Empty>
      ) : (
        <>
          <ul className="mb-5 divide-y border-b">
            {teams.map((team) => (
              <li key={team.id} className={cn("flex flex-wrap py-3", team.parent_id && "pl-6")}>
                <div className="min-w-0 flex-1 basis-48">
                  <h2 className="font-serif text-lg font-medium wrap-anywhere">
                    {team.name} {team.short_form && <Badge>Short form</Badge>}{" "}
                    {team.shared_devices && <Badge>Shared devices</Badge>}
                  </h2>
                  {team.meeting_days.length > 0 && (
                    <p className="text-sm text-muted">Meets on {meetingDays(team.meeting_days)}</p>
                  )}
                  <p className="text-[0.9375rem]">{names((id) => team.member_ids.includes(id))}</p>
                </div>
                {canEdit && (
                  <div className="flex items-start gap-1">
                    {!team.parent_id && (
                      <Button variant="ghost" onClick={() => setEditing({ parentId: team.id })}>
                        Add a subteam<span className="sr-only"> to {team.name}</span>
                      </Button>
                    )}
                    <IconButton
                      label={`Edit ${team.name}`}
                      icon={Pencil}
                      onClick={() => setEditing({ team, parentId: team.parent_id })}
                    />
                    <IconButton
                      label={`Remove ${team.name}`}
                      icon={Trash2}
                      onClick={() => void remove(team)}
                    />
                  </div>
                )}
              </li>
            ))}
          </ul>
          {unplaced && <p className="mb-5 text-sm text-muted">In no team: {unplaced}</p>}
          {add}
        </>
      )}
      {editing && (
        <TeamDialog
          {...editing}
          teams={teams}
          students={students}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
