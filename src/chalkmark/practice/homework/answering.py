"""What a student does with homework: replying, taking hints and handing in."""

from sqlalchemy.orm import Session

from chalkmark.core.columns import now
from chalkmark.core.errors import ConflictError, TooLargeError
from chalkmark.core.site import Site
from chalkmark.courses.membership import Membership
from chalkmark.practice.homework import sets
from chalkmark.practice.homework.grading import judge_waiting, locked_paper, settle, work_on
from chalkmark.practice.homework.papers import Paper, PaperState, Progress
from chalkmark.practice.homework.tables import Reply

_MOST_REPLIES = 200
_SHUT = {
    PaperState.UPCOMING: "This homework has not opened yet.",
    PaperState.HANDED_IN: "You have handed this in. Your teacher can reopen it.",
    PaperState.CLOSED: "The deadline has passed. Your teacher can give you an extension.",
}


def reply(site: Site, member: Membership, assignment_id: str, problem_id: str, text: str) -> None:
    if len(text) > (most := site.settings.max_message_characters):
        raise TooLargeError(f"A reply may have at most {most:,} characters.")
    judge_waiting(site, assignment_id, member.user_id)
    with site.db.write() as db:
        paper = _open_paper(db, member, assignment_id)
        problem = sets.problem_in(paper.problem_set, problem_id)
        progress = paper.progress_on(problem)
        replies = progress.work.replies if progress.work else []
        # A double click, or a resend after a lost connection, gets the first one's answer.
        if not replies or replies[-1].text != text:
            _check_takes_a_reply(paper, progress)
            work_on(db, paper, problem).replies.append(Reply(text=text))
    judge_waiting(site, assignment_id, member.user_id)


def take_hint(
    db: Session, member: Membership, assignment_id: str, problem_id: str, shown: int | None
) -> None:
    paper = _open_paper(db, member, assignment_id)
    if not paper.problem_set.offers_hints:
        raise ConflictError("This homework has no hints.")
    problem = sets.problem_in(paper.problem_set, problem_id)
    work, progress = work_on(db, paper, problem), paper.progress_on(problem)
    if not progress.solved and shown in (None, work.hints):
        work.hints = min(work.hints + 1, len(progress.exercise.hints))


def hand_in(site: Site, member: Membership, assignment_id: str) -> None:
    judge_waiting(site, assignment_id, member.user_id)
    with site.db.write() as db:
        paper = locked_paper(db, sets.get(db, member, assignment_id), member.user_id)
        if paper.state is not PaperState.HANDED_IN and paper.submission:
            _check_open(paper)
            paper.submission.handed_in_at = now()
            settle(db, paper)


def _check_takes_a_reply(paper: Paper, progress: Progress) -> None:
    if progress.solved:
        raise ConflictError("You have solved this one already.")
    if progress.is_waiting:
        raise ConflictError("Your last reply is still being marked. Try again in a moment.")
    if paper.attempts_left(progress) == 0:
        raise ConflictError("You have used all your attempts at this problem.")
    if len(progress.judgements) >= _MOST_REPLIES:
        raise ConflictError(f"A problem takes at most {_MOST_REPLIES} replies.")


def _open_paper(db: Session, member: Membership, assignment_id: str) -> Paper:
    paper = locked_paper(db, sets.get(db, member, assignment_id), member.user_id)
    _check_open(paper)
    return paper


def _check_open(paper: Paper) -> None:
    if paper.state in _SHUT:
        raise ConflictError(_SHUT[paper.state])
