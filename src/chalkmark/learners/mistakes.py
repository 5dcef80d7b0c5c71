"""Mistakes to come back to: listed until they are mended, and each made into a card."""

import re
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from chalkmark.concepts.maps import course_map
from chalkmark.core.columns import now
from chalkmark.learners.cards.deck import own_face, put_card, remove_card
from chalkmark.learners.locking import lock_record
from chalkmark.learners.records import Learner
from chalkmark.learners.tables import CardOrigin, Mistake
from chalkmark.maths import MathsError, find_maths, to_latex

_IS_FORMULA = re.compile(r"[=^(]")


@dataclass(frozen=True, kw_only=True)
class Slip:
    problem: str
    line: str
    """Empty if no line is at fault, and then no card is made."""
    title: str
    explanation: str
    retry_path: str
    """Where in the course's pages to try again, such as `check/ID/edit`."""
    concept_id: str | None = None


def note_mistake(db: Session, learner: Learner, key: str, slip: Slip) -> None:
    if not lock_record(db, learner):
        return
    problem = _typeset(slip.problem)
    earlier = db.get(Mistake, {**learner.ids, "key": key})
    is_repeat = earlier and earlier.retry_path == slip.retry_path and earlier.title == slip.title
    db.merge(
        Mistake(
            **learner.ids,
            key=key,
            problem=problem,
            title=slip.title,
            concept_id=slip.concept_id,
            retry_path=slip.retry_path,
            mended=bool(earlier and is_repeat and earlier.mended),
            at=earlier.at if earlier and is_repeat else now(),
        )
    )
    if not slip.line:
        return
    seen = course_map(db, learner.course_id, staff=False)
    face = own_face(
        seen,
        f"{problem}\n\nYou wrote:\n\n{_as_typed(slip.line)}\n\nWhat went wrong?",
        f"**{slip.title}**\n\n{slip.explanation}".strip(),
        seen.resolve(slip.concept_id or ""),
    )
    put_card(db, learner, CardOrigin.MISTAKE, f"mistake:{key}", face)


def mend_mistake(db: Session, learner: Learner, key: str) -> None:
    """The card stays, since a slip that was mended once can come back."""
    db.execute(update(Mistake).filter_by(**learner.ids, key=key).values(mended=True))


def drop_mistakes_at(db: Session, learner: Learner, retry_path: str) -> None:
    """The work that they were made in has been deleted."""
    theirs = delete(Mistake).filter_by(**learner.ids, retry_path=retry_path)
    for key in db.scalars(theirs.returning(Mistake.key)).all():
        remove_card(db, learner, f"mistake:{key}")


def open_mistakes(db: Session, learner: Learner, limit: int = 5) -> list[Mistake]:
    query = select(Mistake).filter_by(**learner.ids, mended=False).order_by(Mistake.at.desc())
    return list(db.scalars(query.limit(limit)))


def _typeset(problem: str) -> str:
    """Keyboard mathematics as LaTeX, where it can be read."""
    if "$" not in problem and "\\" not in problem:
        with suppress(MathsError):
            for part in reversed(find_maths(problem)):
                if part.expr and _IS_FORMULA.search(part.text):
                    problem = f"{problem[: part.start]}${to_latex(part.expr)}${problem[part.end :]}"
    return problem


def _as_typed(line: str) -> str:
    """Keyboard mathematics goes in a code block, where Markdown leaves its asterisks alone."""
    if "$" in line:
        return line
    return "\n".join(f"    {part}" for part in line.splitlines())
