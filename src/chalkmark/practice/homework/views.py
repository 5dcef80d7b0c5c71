"""What is shown of a student's homework. Every part of an exercise leaves the server here."""

from sqlalchemy.orm import Session

from chalkmark.accounts.tables import User
from chalkmark.dialogue.leaks.policy import AnswerPolicy, policy_for
from chalkmark.practice.exercises.exercise import Judgement
from chalkmark.practice.homework.papers import Paper, PaperState, Progress
from chalkmark.practice.homework.schemas import HomeworkSummary, PaperView, ProblemView, ReplyView
from chalkmark.practice.homework.tables import Reply


def summary_of(paper: Paper) -> HomeworkSummary:
    assignment, progress = paper.problem_set.assignment, paper.progress()
    return HomeworkSummary(
        id=assignment.id,
        title=assignment.title,
        published=assignment.published,
        opens_at=assignment.opens_at,
        due_at=paper.due_at,
        state=paper.state,
        problem_count=len(progress),
        solved=sum(each.solved for each in progress),
        score=paper.score,
        points=paper.problem_set.points,
    )


def view_of(db: Session, paper: Paper, *, staff: bool) -> PaperView:
    assignment = paper.problem_set.assignment
    policy = None if staff else policy_for(db, assignment.course_id, assignment.id)
    is_hidden = paper.state is PaperState.UPCOMING and not staff
    return PaperView(
        **dict(summary_of(paper)),
        student=db.get_one(User, paper.user_id).name,
        description=assignment.description,
        extended=paper.extension is not None,
        handed_in_at=paper.submission.handed_in_at if paper.submission else None,
        problems=[] if is_hidden else [_problem(paper, each, policy) for each in paper.progress()],
    )


def _problem(paper: Paper, progress: Progress, policy: AnswerPolicy | None) -> ProblemView:
    exercise, work = progress.exercise, progress.work
    taken = work.hints if work else 0
    return ProblemView(
        id=progress.problem.id,
        points=progress.problem.points,
        statement=exercise.statement,
        kind=exercise.kind,
        choices=list(exercise.choices),
        replies=[_reply(each) for each in (work.replies if work else ())],
        hints=list(exercise.hints[:taken]),
        has_more_hints=paper.problem_set.offers_hints and taken < len(exercise.hints),
        attempts_left=paper.attempts_left(progress),
        solved=progress.solved,
        needs_marking=progress.needs_marking,
        overruled=progress.overruled is not None,
        score=progress.score,
        solution=exercise.solution if not policy or _may_see(paper, progress, policy) else None,
    )


def _may_see(paper: Paper, progress: Progress, policy: AnswerPolicy) -> bool:
    """Never while it could still be copied in for marks."""
    is_over = paper.state is not PaperState.OPEN or paper.attempts_left(progress) == 0
    return progress.solved or (is_over and policy.allows_solution(progress.attempts))


def _reply(reply: Reply) -> ReplyView:
    judgement = Judgement.model_validate(reply.judgement) if reply.judgement else None
    return ReplyView(
        text=reply.text,
        outcome=judgement.outcome if judgement else None,
        feedback=judgement.feedback if judgement else "",
        wrong_line=judgement.wrong_line if judgement else None,
        at=reply.created_at,
    )
