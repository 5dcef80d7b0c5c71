"""After a mistake: the page to reread, and problems to try."""

from fastapi import APIRouter

from chalkmark.checks import review_problems
from chalkmark.checks.access import get_check
from chalkmark.checks.rereading import page_for
from chalkmark.checks.schemas import Rereading, ReviewProblemView, ReviewReply
from chalkmark.core.web import CurrentSite
from chalkmark.courses.access import Member
from chalkmark.courses.writing import screen_writing
from chalkmark.practice.exercises.schemas import HintsShown

router = APIRouter(prefix="/checks/{check_id}")


@router.get("/rereading")
def read_rereading(check_id: str, member: Member, site: CurrentSite) -> Rereading | None:
    with site.db.read() as db:
        check = get_check(db, member, check_id, anyones=member.is_staff)
    return page_for(site, check) if check.verdict == "incorrect" else None


@router.post("/review-problems")
def set_review_problems(
    check_id: str, member: Member, site: CurrentSite
) -> list[ReviewProblemView]:
    """Chooses them the first time, and gives the same ones after that."""
    with site.db.read() as db:
        check = get_check(db, member, check_id, anyones=False)
    review_problems.set_for(site, check)
    with site.db.read() as db:
        return review_problems.views(db, check)


@router.post("/review-problems/{problem_id}/replies")
def answer_review_problem(
    check_id: str, problem_id: str, body: ReviewReply, member: Member, site: CurrentSite
) -> ReviewProblemView:
    with site.db.read() as db:
        check = get_check(db, member, check_id, anyones=False)
    screen_writing(site, member.course_id, member.user_id, "a review problem", body.text)
    return review_problems.reply(site, check, problem_id, body.text)


@router.post("/review-problems/{problem_id}/hints")
def take_review_hint(
    check_id: str, problem_id: str, member: Member, site: CurrentSite, shown: HintsShown = None
) -> ReviewProblemView:
    with site.db.write() as db:
        check = get_check(db, member, check_id, anyones=False)
        return review_problems.take_hint(db, check, problem_id, shown)
