"""What a judged check adds to the learner record."""

from collections.abc import Sequence

from pydantic import TypeAdapter
from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.checks.tables import Check
from chalkmark.concepts.maps import course_map
from chalkmark.core.site import Site
from chalkmark.learners import mistakes
from chalkmark.learners.evidence import record
from chalkmark.learners.links import LinkKind, concepts_for, text_key
from chalkmark.learners.memory.store import MemoryKind, forget_source, remember
from chalkmark.learners.records import Bloom, EvidenceSource, Learner, Observation
from chalkmark.learners.wording import clipped
from chalkmark.marking.results import CheckResult, StepResult

_RESULT = TypeAdapter(CheckResult)
_IS_DECIDED = Check.result["verdict"].as_string().in_(["correct", "incorrect"])


def record_check(site: Site, check_id: str) -> None:
    """All of a student's tries at one problem are one piece of evidence.

    The latest decides it, and each wrong one before counts as a hint, since it was shown its error.
    """
    with site.db.read() as db:
        check = db.get(Check, check_id)
        tries = _tries_at(db, check) if check else []
    if not tries:
        return
    latest, slips = tries[-1], [step for each in tries if (step := _first_error(each))]
    slip = _first_error(latest)
    learner, item_id = Learner(latest.course_id, latest.user_id), _item_id(latest)
    key, concept_ids = f"check:{item_id}", _concepts(site, latest, slips)
    observation = Observation(
        source=EvidenceSource.CHECK,
        key=key,
        concept_ids=concept_ids,
        outcome=0.0 if slip else 1.0,
        hints=len(slips) - bool(slip),
        bloom=Bloom.APPLY,
        item_id=item_id,
        label=_problem(latest),
        code=slip.diagnosis.code if slip and slip.diagnosis else None,
        at=latest.created_at,
    )
    with site.db.write() as db:
        if db.get(Check, latest.id, with_for_update=True) is None:
            return
        record(db, learner, observation)
        text = _memory(db, latest, concept_ids, slips)
        remember(
            db,
            learner,
            MemoryKind.INSIGHT,
            text,
            key=key,
            concept_ids=concept_ids,
            outcome=observation.outcome,
        )
        if slip:
            mistakes.note_mistake(db, learner, key, _to_retry(latest, slip, concept_ids))
        else:
            mistakes.mend_mistake(db, learner, key)


def record_again(site: Site, course_id: str, kind: LinkKind, key: str) -> None:
    """A problem or an error code is now linked to other concepts."""
    code = Check.result["code"].as_string()
    query = select(Check.id, Check.problem, Check.working, code).filter_by(course_id=course_id)
    with site.db.read() as db:
        check_ids = [
            check_id
            for check_id, problem, working, error in db.execute(query.where(_IS_DECIDED))
            if key == (error if kind is LinkKind.ERROR else text_key(_posed(problem, working)))
        ]
    for check_id in check_ids:
        record_check(site, check_id)


def forget_check(db: Session, check: Check) -> None:
    """The student is deleting it. Their working leaves memory and cards; the evidence stays."""
    learner = Learner(check.course_id, check.user_id)
    forget_source(db, learner, f"check:{_item_id(check)}")
    mistakes.drop_mistakes_at(db, learner, _retry_path(check))


def _tries_at(db: Session, check: Check) -> Sequence[Check]:
    theirs = select(Check).filter_by(course_id=check.course_id, user_id=check.user_id)
    posed = theirs.with_only_columns(Check.id, Check.problem, Check.working).where(_IS_DECIDED)
    item_id = _item_id(check)
    ids = [each for each, *texts in db.execute(posed) if text_key(_posed(*texts)) == item_id]
    return db.scalars(theirs.where(Check.id.in_(ids)).order_by(Check.id)).all()


def _concepts(site: Site, check: Check, slips: Sequence[StepResult]) -> list[str]:
    """A diagnosed error says more exactly than the problem does where the gap is."""
    at_fault = []
    if slips and (cause := slips[-1].diagnosis):
        at_fault = concepts_for(site, check.course_id, LinkKind.ERROR, cause.title, cause.code)
    posed = concepts_for(
        site, check.course_id, LinkKind.PROBLEM, _problem(check), author_id=check.user_id
    )
    # An error may name two rules, of which the problem needs one.
    at_fault = [each for each in at_fault if each in posed] or at_fault
    return (at_fault or posed) if _first_error(check) else list(dict.fromkeys(at_fault + posed))


def _memory(
    db: Session, check: Check, concept_ids: Sequence[str], slips: Sequence[StepResult]
) -> str:
    seen = course_map(db, check.course_id, staff=False)
    names = ", ".join(seen.concepts[each].name for each in concept_ids if each in seen.concepts)
    problem = f"“{clipped(_problem(check), 300)}”"
    about = f"{problem} ({names})" if names else problem
    if not slips:
        return f"Solved {about} at the first try."
    slip = f"{_title(slips[-1])}, in the line “{clipped(slips[-1].text, 200)}”."
    if _first_error(check):
        return f"Went wrong on {about}. {slip}"
    return f"Solved {about} after mending a mistake. {slip}"


def _to_retry(check: Check, step: StepResult, concept_ids: Sequence[str]) -> mistakes.Slip:
    return mistakes.Slip(
        problem=_problem(check),
        line=step.text,
        title=_title(step),
        explanation=step.diagnosis.feedback if step.diagnosis else step.evidence,
        retry_path=_retry_path(check),
        concept_id=next(iter(concept_ids), None),
    )


def _first_error(check: Check) -> StepResult | None:
    result = _RESULT.validate_python(check.result)
    return None if result.first_error is None else result.steps[result.first_error]


def _title(step: StepResult) -> str:
    return step.diagnosis.title if step.diagnosis else "A step that does not follow"


def _posed(problem: str, working: str) -> str:
    """With no problem given, the first line of the working is the problem."""
    return problem.strip() or working.strip().partition("\n")[0]


def _problem(check: Check) -> str:
    return _posed(check.problem, check.working)


def _item_id(check: Check) -> str:
    return text_key(_problem(check))


def _retry_path(check: Check) -> str:
    return f"check/{check.id}/edit"
