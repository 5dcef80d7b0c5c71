import { ChevronLeft, ChevronRight, UsersRound } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { $api, type Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { formatDate, plural } from "@/lib/format";
import { Badge, Empty, IconButton, Loaded, Table } from "@/ui";
import { progressOf } from "./labels";
import { COACHING, FRESH, usePath, zone } from "./queries";

type Student = Schemas["StudentWeek"];

const finished = ({ reflections }: Student) => reflections.filter(({ outcome }) => outcome).length;

export function Week() {
  const [ago, setAgo] = useState(0);
  const params = { path: usePath(), query: { zone, ago } };
  const query = $api.useQuery(
    "get",
    `${COACHING}/week`,
    { params },
    { ...FRESH, placeholderData: (earlier) => earlier },
  );
  return (
    <Loaded query={query}>
      {({ starts, students }) =>
        students.length === 0 ? (
          <Empty icon={UsersRound} title="No students yet">
            Add them under People, then put them in teams under Set up.
          </Empty>
        ) : (
          <>
            <div className="mb-3 flex items-center gap-1">
              <p role="status" className="mr-auto font-serif text-lg">
                Week of {formatDate(starts)}: {students.filter(finished).length} of{" "}
                {plural(students.length, "student")} reflected
              </p>
              <IconButton label="Week before" icon={ChevronLeft} onClick={() => setAgo(ago + 1)} />
              <IconButton
                label="Week after"
                icon={ChevronRight}
                disabled={ago === 0}
                onClick={() => setAgo(ago - 1)}
              />
            </div>
            <Table
              label="Who has reflected"
              rows={students}
              rowKey={({ user_id }) => user_id}
              columns={[
                { header: "Student", cell: ({ name }) => name },
                { header: "Team", cell: ({ team }) => team ?? "No team", wideOnly: true },
                { header: "Reflected", cell: (student) => <Standing student={student} /> },
                { header: "Transcripts", cell: (student) => <Transcripts student={student} /> },
              ]}
            />
          </>
        )
      }
    </Loaded>
  );
}

function Standing({ student }: { student: Student }) {
  const count = finished(student);
  if (count >= Math.max(student.meetings, 1)) return <Badge tone="good">Yes</Badge>;
  if (count > 0) return <Badge tone="accent">{`${count} of ${student.meetings} meetings`}</Badge>;
  if (student.reflections.length > 0) return <Badge tone="accent">Begun</Badge>;
  return <Badge tone={student.meetings > 0 ? "warn" : "neutral"}>Not yet</Badge>;
}

function Transcripts({ student }: { student: Student }) {
  const course = useCourse();
  return student.reflections.map((each) => (
    <p key={each.id} className="min-h-6">
      <Link className="link" to={course.path(`inspector/${each.id}`)}>
        {formatDate(each.created_at)}
      </Link>
      {each.outcome !== "completed" && (
        <span className="ml-2 text-sm text-muted">{progressOf(each)}</span>
      )}
    </p>
  ));
}
