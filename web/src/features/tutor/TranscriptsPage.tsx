import { keepPreviousData } from "@tanstack/react-query";
import { ScanSearch } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { $api } from "@/api/client";
import { useCourse } from "@/app/session";
import { timeAgo } from "@/lib/format";
import { useDebounced } from "@/lib/useDebounced";
import { Button, Empty, Field, Input, Loaded, Page, Table } from "@/ui";

const PAGE = 50;

export default function TranscriptsPage() {
  const course = useCourse();
  const [typed, setTyped] = useState("");
  const [offset, setOffset] = useState(0);
  const search = useDebounced(typed, 250);
  const list = $api.useQuery(
    "get",
    "/api/v1/courses/{course}/transcripts",
    { params: { path: { course: course.slug }, query: { search, offset, limit: PAGE + 1 } } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Page title="Inspector" lead="What students asked the tutor, and how each reply came about.">
      <Field label="Find a student or a title" className="mb-6 max-w-sm">
        <Input
          type="search"
          maxLength={200}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setOffset(0);
          }}
        />
      </Field>
      <Loaded query={list}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty icon={ScanSearch} title={search ? "Nothing matches" : "No conversations yet"}>
              {search ? "Try part of a name." : "They appear here once someone asks the tutor."}
            </Empty>
          ) : (
            <>
              <Table
                label="Conversations"
                rows={rows.slice(0, PAGE)}
                rowKey={(row) => row.id}
                columns={[
                  {
                    header: "Conversation",
                    cell: (row) => (
                      <Link className="link wrap-anywhere" to={course.path(`inspector/${row.id}`)}>
                        {row.title}
                      </Link>
                    ),
                  },
                  { header: "Who", cell: (row) => row.student },
                  { header: "Turns", cell: (row) => row.turns, align: "right", wideOnly: true },
                  {
                    header: "Last message",
                    cell: (row) => timeAgo(row.updated_at),
                    align: "right",
                    wideOnly: true,
                  },
                ]}
              />
              <div className="mt-4 flex gap-2">
                {offset > 0 && <Button onClick={() => setOffset(offset - PAGE)}>Newer</Button>}
                {rows.length > PAGE && (
                  <Button onClick={() => setOffset(offset + PAGE)}>Older</Button>
                )}
              </div>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
