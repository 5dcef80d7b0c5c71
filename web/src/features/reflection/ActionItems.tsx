import { Footprints } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { $api, type Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { formatDate, plural } from "@/lib/format";
import { Empty, Loaded, Select, Table } from "@/ui";
import { FollowThroughBadge } from "./labels";
import { COACHING, FRESH, usePath } from "./queries";

type Item = Schemas["ActionItem"];

export function ActionItems() {
  const params = { path: usePath() };
  return (
    <Loaded query={$api.useQuery("get", `${COACHING}/action-items`, { params }, FRESH)}>
      {(items) =>
        items.length > 0 ? (
          <ItemTable items={items} />
        ) : (
          <Empty icon={Footprints} title="No action items yet">
            Each reflection ends with one thing to try. The next one asks how it went.
          </Empty>
        )
      }
    </Loaded>
  );
}

function ItemTable({ items }: { items: Item[] }) {
  const course = useCourse();
  const [team, setTeam] = useState("");
  const teams = [...new Set(items.flatMap((item) => item.team ?? []))].sort();
  const shown = items.filter((item) => !team || item.team === team);
  const count = (outcome: Item["follow_through"]) =>
    shown.filter(({ follow_through }) => follow_through === outcome).length;
  return (
    <>
      <div className="mb-3 flex flex-wrap items-center justify-between gap-3">
        <p className="font-serif text-lg">
          {plural(shown.length, "item")}. By the students’ own word: {count("done")} done,{" "}
          {count("partly")} partly done, {count("not_done")} not done.
        </p>
        {teams.length > 1 && (
          <Select aria-label="Team" value={team} onChange={({ target }) => setTeam(target.value)}>
            <option value="">All teams</option>
            {teams.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
        )}
      </div>
      <Table
        label="Action items"
        rows={shown}
        rowKey={({ id }) => id}
        columns={[
          { header: "Student", cell: ({ student }) => student },
          { header: "Team", cell: (item) => item.team ?? "No team", wideOnly: true },
          {
            header: "Action item",
            cell: ({ id, action_item }) => (
              <Link className="link wrap-anywhere" to={course.path(`inspector/${id}`)}>
                {action_item}
              </Link>
            ),
          },
          { header: "Chosen", cell: ({ created_at }) => formatDate(created_at), wideOnly: true },
          { header: "How it went", cell: (item) => <FollowThroughBadge of={item} /> },
        ]}
      />
    </>
  );
}
