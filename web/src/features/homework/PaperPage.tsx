import { useQueryClient } from "@tanstack/react-query";
import { Hourglass } from "lucide-react";
import { $api } from "@/api/client";
import { useCourse } from "@/app/session";
import { formatDateTime, plural } from "@/lib/format";
import { Markdown } from "@/text/Markdown";
import { Button, ButtonLink, Empty, Loaded, Notice, Page, useConfirm } from "@/ui";
import { marks, ONE, type Paper, useHomeworkPath, when } from "./common";
import { ProblemSection } from "./ProblemSection";
import { ReplyForm } from "./ReplyForm";

export default function PaperPage() {
  const request = { params: { path: useHomeworkPath() } };
  const query = $api.useQuery("get", ONE, request);
  const client = useQueryClient();
  const show = (paper: Paper) => {
    client.setQueryData($api.queryOptions("get", ONE, request).queryKey, paper);
  };
  const paper = query.data;
  const lead = paper && `${when(paper)}${paper.extended ? ", with your extension" : ""}`;
  return (
    <Page title={paper?.title ?? "Homework"} lead={lead} width="text">
      <Loaded query={query}>{(loaded) => <Sheet paper={loaded} onChange={show} />}</Loaded>
    </Page>
  );
}

interface SheetProps {
  paper: Paper;
  onChange: (paper: Paper) => void;
}

function Sheet({ paper, onChange }: SheetProps) {
  const isStaff = useCourse().role !== "student";
  if (paper.problems.length === 0) {
    return <Empty icon={Hourglass} title="The problems appear when it opens" />;
  }
  return (
    <>
      <div className="mb-6 space-y-4 empty:hidden">
        {isStaff && (
          <Notice>
            <p>
              You are trying this as a student would, with no grade. Only staff see the solutions
              now.
            </p>
            <ButtonLink to="results" size="sm">
              See the results
            </ButtonLink>
          </Notice>
        )}
        {paper.description && <Markdown text={paper.description} />}
      </div>
      {paper.problems.map((problem, index) => {
        const isOpen = paper.state === "open" && !problem.solved;
        const answering = isOpen && problem.attempts_left !== 0;
        return (
          <ProblemSection key={problem.id} number={index + 1} {...{ problem, answering }}>
            {answering && <ReplyForm problem={problem} onChange={onChange} />}
            {isOpen && !answering && <p className="text-sm text-muted">No attempts are left.</p>}
          </ProblemSection>
        );
      })}
      <HandIn paper={paper} onChange={onChange} canHandIn={!isStaff} />
    </>
  );
}

function HandIn({ paper, onChange, canHandIn }: SheetProps & { canHandIn: boolean }) {
  const params = { path: useHomeworkPath() };
  const confirm = useConfirm();
  const handIn = $api.useMutation("post", `${ONE}/hand-in`, { onSuccess: onChange });
  async function ask() {
    const left = paper.problems.filter((each) => !each.solved && each.attempts_left !== 0).length;
    const warning = left > 0 ? `You can still try ${plural(left, "problem")}. ` : "";
    const body = `${warning}Only answers that you have checked count, and you cannot change them afterwards.`;
    if (await confirm({ title: "Hand it in?", body, action: "Hand in" })) handIn.mutate({ params });
  }
  const standing = paper.handed_in_at
    ? `Handed in ${formatDateTime(paper.handed_in_at)}.`
    : paper.state === "closed"
      ? "The deadline has passed. What you had done by then counts."
      : paper.due_at && "What you have checked by the deadline counts, even if you do not hand in.";
  return (
    <div className="flex flex-wrap items-center justify-between gap-4 border-t border-edge pt-6">
      <div role="status">
        <p className="font-serif text-xl font-medium">
          {marks(paper.score)} of {plural(paper.points, "point")}
        </p>
        <p className="mt-1 text-sm text-muted">{standing}</p>
      </div>
      {paper.state === "open" && canHandIn && (
        <Button variant="primary" busy={handIn.isPending} onClick={() => void ask()}>
          Hand in
        </Button>
      )}
    </div>
  );
}
