"""Saving a student's work, then judging it."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import TypeAdapter

from chalkmark import marking
from chalkmark.checks.events import CheckJudged
from chalkmark.checks.tables import Check
from chalkmark.core.errors import InvalidInputError, TooLargeError
from chalkmark.core.events import announce
from chalkmark.core.settings import Settings
from chalkmark.core.site import Site
from chalkmark.courses.membership import Membership
from chalkmark.marking.results import CheckResult, LinePreview

_RESULT = TypeAdapter(CheckResult)


def marking_limits(settings: Settings) -> marking.Limits:
    return marking.Limits(
        steps=settings.max_solution_steps,
        characters=settings.max_message_characters,
        expression_characters=settings.max_expression_characters,
        nesting=settings.max_expression_depth,
        seconds=settings.max_symbolic_seconds,
    )


def preview(site: Site, working: str) -> tuple[LinePreview, ...]:
    with _refusals_explained():
        return marking.preview(working, limits=marking_limits(site.settings))


def submit(
    site: Site, member: Membership, problem: str, working: str, subject: str | None
) -> Check:
    check = Check(problem=problem, working=working, chosen_subject=subject)
    check.course_id, check.user_id = member.course_id, member.user_id
    with site.db.write() as db:
        db.add(check)
    try:
        return judged(site, check)
    except (InvalidInputError, TooLargeError):
        # Refused, so it stays in the student's editor and not in their history.
        with site.db.write() as db:
            db.delete(check)
        raise


def judged(site: Site, check: Check) -> Check:
    """The check with its result. One that a restart cut short is judged when it is next opened."""
    if check.result is not None:
        return check
    limits = marking_limits(site.settings)
    with _refusals_explained():
        result = marking.check(
            check.problem, check.working, subject=check.chosen_subject, limits=limits
        )
    check.result = _RESULT.dump_python(result, mode="json")
    with site.db.write() as db:
        stored = db.get(Check, check.id, with_for_update=True)
        if stored and stored.result is None:
            stored.result = check.result
            announce(db, CheckJudged(course_id=check.course_id, check_id=check.id))
    return check


@contextmanager
def _refusals_explained() -> Iterator[None]:
    try:
        yield
    except marking.LimitError as error:
        raise TooLargeError(str(error)) from error
    except marking.MathsError as error:
        raise InvalidInputError(str(error)) from error
