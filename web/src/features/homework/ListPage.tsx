import { ClipboardList, Plus } from "lucide-react";
import { Link } from "react-router";
import { $api } from "@/api/client";
import { useCourse } from "@/app/session";
import { plural } from "@/lib/format";
import { Badge, ButtonLink, Empty, Loaded, Page } from "@/ui";
import { ALL, marks, StateBadge, when } from "./common";

export default function ListPage() {
  const { slug, role } = useCourse();
  const isStaff = role !== "student";
  const query = $api.useQuery("get", ALL, { params: { path: { course: slug } } });
  const actions = isStaff && (
    <ButtonLink to="new" icon={Plus} variant="primary">
      Set homework
    </ButtonLink>
  );
  return (
    <Page title="Homework" width="text" actions={actions}>
      <Loaded query={query}>
        {(listed) =>
          listed.length === 0 ? (
            <Empty icon={ClipboardList} title="No homework yet">
              {isStaff
                ? "Choose problems from your bank. Each student can get numbers of their own, and every reply is marked at once."
                : "When your teacher sets some, it appears here."}
            </Empty>
          ) : (
            <ul className="divide-y border-y">
              {listed.map((each) => (
                <li key={each.id} className="flex items-center justify-between gap-4 py-4">
                  <div className="min-w-0">
                    <Link
                      to={isStaff ? `${each.id}/results` : each.id}
                      className="font-serif text-xl font-medium wrap-break-word hover:underline"
                    >
                      {each.title}
                    </Link>
                    <p className="mt-1 text-sm text-muted">
                      {when(each)} · {plural(each.problem_count, "problem")}
                      {!isStaff && ` · ${marks(each.score)} of ${plural(each.points, "point")}`}
                    </p>
                  </div>
                  {each.published ? <StateBadge state={each.state} /> : <Badge>Draft</Badge>}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}
