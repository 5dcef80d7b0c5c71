from typing import Annotated

from fastapi import APIRouter, Query
from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark import marking
from chalkmark.accounts.access import SignedIn
from chalkmark.checks import judging, recording
from chalkmark.checks.schemas import CheckSummary, CheckView, NewCheck, Working
from chalkmark.checks.tables import Check
from chalkmark.core.errors import NotFoundError
from chalkmark.core.web import CurrentSite
from chalkmark.courses.access import Member
from chalkmark.courses.membership import Membership
from chalkmark.courses.writing import screen_writing
from chalkmark.marking.results import LinePreview, SubjectInfo

router = APIRouter(tags=["checks"])


@router.get("/subjects")
def list_subjects(_: SignedIn) -> list[SubjectInfo]:
    return list(marking.list_subjects())


@router.post("/courses/{course}/checks/preview")
def preview_working(body: Working, _: Member, site: CurrentSite) -> list[LinePreview]:
    """How each line would be read. Nothing is judged or saved."""
    return list(judging.preview(site, body.working))


@router.post("/courses/{course}/checks", status_code=201)
def create_check(body: NewCheck, member: Member, site: CurrentSite) -> CheckView:
    screen_writing(site, member.course_id, member.user_id, "a check", body.problem, body.working)
    check = judging.submit(site, member, body.problem, body.working, body.subject)
    return CheckView.model_validate(check)


@router.get("/courses/{course}/checks")
def list_checks(
    member: Member,
    site: CurrentSite,
    before: Annotated[str | None, Query(description="The last id of the previous page.")] = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
) -> list[CheckSummary]:
    """The caller's own checks, newest first."""
    verdict = Check.result["verdict"].as_string().label("verdict")
    query = select(Check.id, Check.problem, verdict, Check.created_at).where(
        Check.course_id == member.course_id, Check.user_id == member.user_id
    )
    if before:
        query = query.where(Check.id < before)
    with site.db.read() as db:
        rows = db.execute(query.order_by(Check.id.desc()).limit(limit))
        return [CheckSummary.model_validate(row) for row in rows]


@router.get("/courses/{course}/checks/{check_id}")
def read_check(check_id: str, member: Member, site: CurrentSite) -> CheckView:
    with site.db.read() as db:
        check = _get_check(db, member, check_id, anyones=member.is_staff)
    return CheckView.model_validate(judging.judged(site, check))


@router.delete("/courses/{course}/checks/{check_id}", status_code=204)
def delete_check(check_id: str, member: Member, site: CurrentSite) -> None:
    with site.db.write() as db:
        check = _get_check(db, member, check_id, anyones=False)
        recording.forget_check(db, check)
        db.delete(check)


def _get_check(db: Session, member: Membership, check_id: str, *, anyones: bool) -> Check:
    check = db.get(Check, check_id)
    if (
        check
        and check.course_id == member.course_id
        and (anyones or check.user_id == member.user_id)
    ):
        return check
    raise NotFoundError("There is no such check.")
