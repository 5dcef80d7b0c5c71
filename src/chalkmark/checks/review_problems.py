"""One to three problems that give a chance to avoid the mistake just made."""

import re

from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.checks.recording import concepts_at_issue
from chalkmark.checks.schemas import MarkedReply, ReviewProblemView
from chalkmark.checks.tables import Check, CheckStatus, ReviewProblem
from chalkmark.core.errors import ConflictError, NotFoundError, TooLargeError
from chalkmark.core.site import Site
from chalkmark.dialogue.leaks.policy import policy_for
from chalkmark.learners.records import Learner
from chalkmark.marking.results import CheckResult
from chalkmark.practice.exercises.attempts import record_attempt
from chalkmark.practice.exercises.exercise import Exercise, Judgement, ReplyOutcome
from chalkmark.practice.exercises.judging import judge
from chalkmark.practice.exercises.picking import Error, Wanted, for_error, pick
from chalkmark.practice.exercises.restating import Pasted

_MOST = 3
_MOST_REPLIES = 50
_WORD = re.compile(r"[^\W\d_]{2,}")
_WORDS_OF_A_STORY = 10


def choose(
    site: Site,
    learner: Learner | None,
    problem: str,
    result: CheckResult,
    concept_ids: list[str],
    seed: int | None = None,
) -> list[Exercise]:
    """Never the problem itself, whose solution they would come with."""
    if result.first_error is None:
        return []
    step = result.steps[result.first_error]
    cause = step.diagnosis
    is_a_story = result.subject == "algebra" and len(_WORD.findall(problem)) >= _WORDS_OF_A_STORY
    about = "word problem" if is_a_story else f"{problem}\n{cause.title if cause else ''}"
    codes = tuple(filter(None, (cause.detail, cause.code))) if cause else ()
    error = Error(codes, result.subject, concept_ids, about)
    found = for_error(site, learner, error, _MOST + 1, seed=seed)
    if not found:
        wanted = Wanted(concept_ids) if concept_ids else Wanted(subject=result.subject)
        found = list(filter(None, [pick(site, learner, wanted, seed=seed)]))
    others = [each for each in found if not Pasted(problem).restates(each.statement)]
    return sorted(others[:_MOST], key=lambda exercise: exercise.difficulty)


def set_for(site: Site, check: Check) -> None:
    """They are chosen once, and then stay."""
    with site.db.read() as db:
        if check.verdict != "incorrect" or check.status is CheckStatus.RUNNING or _of(db, check):
            return
    learner = Learner(check.course_id, check.user_id)
    chosen = choose(site, learner, check.posed, check.judged, concepts_at_issue(site, check))
    with site.db.write() as db:
        if db.get(Check, check.id, with_for_update=True) and not _of(db, check):
            db.add_all(
                ReviewProblem(check_id=check.id, position=at, exercise=each.model_dump(mode="json"))
                for at, each in enumerate(chosen)
            )


def views(db: Session, check: Check) -> list[ReviewProblemView]:
    return [_view(db, check, row) for row in _of(db, check)]


def take_hint(db: Session, check: Check, problem_id: str, shown: int | None) -> ReviewProblemView:
    row = _locked(db, check, problem_id)
    if not _view(db, check, row).solved and shown in (None, row.hints):
        row.hints = min(row.hints + 1, len(_exercise(row).hints))
    return _view(db, check, row)


def reply(site: Site, check: Check, problem_id: str, text: str) -> ReviewProblemView:
    if len(text) > (most := site.settings.max_message_characters):
        raise TooLargeError(f"A reply may have at most {most:,} characters.")
    with site.db.write() as db:
        row = _locked(db, check, problem_id)
        before = _view(db, check, row)
        # A double click must not cost a second attempt.
        if not row.replies or row.replies[-1]["text"] != text:
            if before.solved or len(row.replies) >= _MOST_REPLIES:
                raise ConflictError("This problem takes no more replies.")
            row.replies = [*row.replies, {"text": text, "judgement": None}]
    judgement = judge(_exercise(row), text, site.settings.maths_limits).model_dump(mode="json")
    with site.db.write() as db:
        row = _locked(db, check, problem_id)
        row.replies = [
            each | {"judgement": judgement} if each["text"] == text else each
            for each in row.replies
        ]
        if before.solution is None:
            _record(db, check, row)
        return _view(db, check, row)


def _record(db: Session, check: Check, row: ReviewProblem) -> None:
    tries = _tries(row)
    wrong = [each for each in tries if each.outcome is ReplyOutcome.INCORRECT]
    if tries:
        record_attempt(
            db,
            Learner(check.course_id, check.user_id),
            _exercise(row),
            f"review:{row.id}",
            solved=len(wrong) < len(tries),
            wrong_tries=len(wrong),
            hints=row.hints,
            code=wrong[-1].code if wrong else None,
        )


def _view(db: Session, check: Check, row: ReviewProblem) -> ReviewProblemView:
    exercise, tries = _exercise(row), _tries(row)
    solved = any(each.outcome is ReplyOutcome.CORRECT for each in tries)
    is_allowed = bool(tries) and policy_for(db, check.course_id).allows_solution(len(tries))
    return ReviewProblemView(
        id=row.id,
        question=exercise.question,
        verified=exercise.verified,
        hints=list(exercise.hints[: row.hints]),
        hints_left=len(exercise.hints) - row.hints,
        replies=[MarkedReply.model_validate(each) for each in row.replies],
        solved=solved,
        solution=f"{exercise.solution}\n\n{exercise.shown_answer}"
        if solved or is_allowed
        else None,
    )


def _tries(row: ReviewProblem) -> list[Judgement]:
    judgements = (Judgement(**each["judgement"]) for each in row.replies if each["judgement"])
    return [each for each in judgements if each.is_attempt]


def _exercise(row: ReviewProblem) -> Exercise:
    return Exercise.model_validate(row.exercise)


def _of(db: Session, check: Check) -> list[ReviewProblem]:
    query = select(ReviewProblem).filter_by(check_id=check.id)
    return list(db.scalars(query.order_by(ReviewProblem.position)))


def _locked(db: Session, check: Check, problem_id: str) -> ReviewProblem:
    row = db.get(ReviewProblem, problem_id, with_for_update=True)
    if row is None or row.check_id != check.id:
        raise NotFoundError("There is no such review problem.")
    return row
