import { keepPreviousData } from "@tanstack/react-query";
import { Plus, SearchX } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "@/api/client";
import { useDebounced } from "@/lib/useDebounced";
import { Badge, Button, type Column, Empty, Input, Loaded, Page, Table } from "@/ui";
import { Identity } from "./Identity";
import { RIGHTS } from "./rights";
import { UserActions } from "./UserActions";
import { NewUserDialog } from "./userDialogs";

const PAGE_SIZE = 50;

const COLUMNS: Column<Schemas["Account"]>[] = [
  { header: "Name", cell: (user) => <Identity person={user} /> },
  {
    header: "Email",
    cell: (user) => <span className="text-muted">{user.email}</span>,
    wideOnly: true,
  },
  {
    header: "Rights",
    cell: (user) => (
      <div className="flex flex-wrap gap-1">
        {RIGHTS.filter(({ field }) => user[field]).map(({ label }) => (
          <Badge key={label} tone="accent">
            {label}
          </Badge>
        ))}
        {user.is_disabled && <Badge tone="warn">Switched off</Badge>}
      </div>
    ),
  },
  {
    header: "Actions",
    cell: (user) => <UserActions user={user} />,
    align: "right",
    hideHeader: true,
  },
];

export default function UsersPage() {
  const [creating, setCreating] = useState(false);
  const [typed, setTyped] = useState("");
  const [offset, setOffset] = useState(0);
  const search = useDebounced(typed);
  // One row beyond the page tells whether there is a next page.
  const query = $api.useQuery(
    "get",
    "/api/v1/users",
    { params: { query: { search, offset, limit: PAGE_SIZE + 1 } } },
    { placeholderData: keepPreviousData },
  );
  const hasMore = (query.data?.length ?? 0) > PAGE_SIZE;
  return (
    <Page
      title="Users"
      lead="Every account on this site. Add teachers here; students can join their courses by themselves."
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
          New user
        </Button>
      }
    >
      <Input
        type="search"
        aria-label="Search users"
        placeholder="Search by name, username or email"
        className="mb-4 max-w-sm"
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          setOffset(0);
        }}
      />
      <Loaded query={query}>
        {(users) =>
          users.length > 0 ? (
            <Table
              label="Users"
              rows={users.slice(0, PAGE_SIZE)}
              rowKey={(user) => user.id}
              columns={COLUMNS}
            />
          ) : (
            <Empty icon={SearchX} title="Nobody matches">
              Try part of a name.
            </Empty>
          )
        }
      </Loaded>
      {(offset > 0 || hasMore) && (
        <div className="mt-4 flex justify-between">
          <Button disabled={offset === 0} onClick={() => setOffset(offset - PAGE_SIZE)}>
            Previous
          </Button>
          <Button disabled={!hasMore} onClick={() => setOffset(offset + PAGE_SIZE)}>
            Next
          </Button>
        </div>
      )}
      {creating && <NewUserDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}
