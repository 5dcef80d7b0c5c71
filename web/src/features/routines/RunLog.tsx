import { Link } from "react-router";
import { $api } from "@/api/client";
import { useCourse } from "@/app/session";
import { timeAgo } from "@/lib/format";
import { Empty, Loaded, Table } from "@/ui";
import { outcomeOf } from "./outcomes";
import { ROUTINE } from "./queries";

const duration = (seconds: number) =>
  seconds < 60 ? `${Math.round(seconds)} s` : `${Math.round(seconds / 60)} min`;

export function RunLog({ name }: { name: string }) {
  const course = useCourse();
  const query = $api.useQuery("get", `${ROUTINE}/runs`, {
    params: { path: { course: course.slug, name } },
  });
  return (
    <Loaded query={query}>
      {(runs) =>
        runs.length === 0 ? (
          <Empty title="Nobody has run this yet">
            Each run will show its attempts, hints, time and outcome.
          </Empty>
        ) : (
          <Table
            label="Runs"
            rows={runs}
            rowKey={(run) => run.id}
            columns={[
              {
                header: "Student",
                cell: (run) => (
                  <Link className="link" to={course.path(`inspector/${run.id}`)}>
                    {run.student}
                  </Link>
                ),
              },
              { header: "When", cell: (run) => timeAgo(run.updated_at), wideOnly: true },
              { header: "Version", cell: (run) => run.version ?? "Built in", wideOnly: true },
              { header: "Attempts", cell: (run) => run.attempts, align: "right" },
              { header: "Right", cell: (run) => run.score, align: "right" },
              { header: "Hints", cell: (run) => run.hints, align: "right" },
              { header: "Time", cell: (run) => duration(run.seconds), align: "right" },
              { header: "Outcome", cell: outcomeOf },
            ]}
          />
        )
      }
    </Loaded>
  );
}
