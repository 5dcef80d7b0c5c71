"""The caller's own homework. Staff can try theirs, with no grade."""

from fastapi import APIRouter

from chalkmark.core.site import Site
from chalkmark.core.web import CurrentSite
from chalkmark.courses.access import Member
from chalkmark.courses.membership import Membership
from chalkmark.courses.writing import screen_writing
from chalkmark.practice.exercises.schemas import HintsShown
from chalkmark.practice.homework import answering, sets
from chalkmark.practice.homework.grading import judge_waiting
from chalkmark.practice.homework.papers import paper_of
from chalkmark.practice.homework.schemas import HomeworkSummary, NewReply, PaperView
from chalkmark.practice.homework.views import summary_of, view_of

router = APIRouter(prefix="/homework")


@router.get("")
def list_homework(member: Member, site: CurrentSite) -> list[HomeworkSummary]:
    with site.db.read() as db:
        listed = sets.listed(db, member.course_id, staff=member.is_staff)
        return [summary_of(paper_of(db, each, member.user_id)) for each in listed]


@router.get("/{assignment_id}")
def read_homework(assignment_id: str, member: Member, site: CurrentSite) -> PaperView:
    judge_waiting(site, assignment_id, member.user_id)
    return _own(site, member, assignment_id)


@router.post("/{assignment_id}/problems/{problem_id}/replies")
def reply_to_problem(
    assignment_id: str, problem_id: str, body: NewReply, member: Member, site: CurrentSite
) -> PaperView:
    screen_writing(site, member.course_id, member.user_id, "homework", body.text)
    answering.reply(site, member, assignment_id, problem_id, body.text)
    return _own(site, member, assignment_id)


@router.post("/{assignment_id}/problems/{problem_id}/hints")
def take_homework_hint(
    assignment_id: str, problem_id: str, member: Member, site: CurrentSite, shown: HintsShown = None
) -> PaperView:
    with site.db.write() as db:
        answering.take_hint(db, member, assignment_id, problem_id, shown)
    return _own(site, member, assignment_id)


@router.post("/{assignment_id}/hand-in")
def hand_in_homework(assignment_id: str, member: Member, site: CurrentSite) -> PaperView:
    answering.hand_in(site, member, assignment_id)
    return _own(site, member, assignment_id)


def _own(site: Site, member: Membership, assignment_id: str) -> PaperView:
    with site.db.read() as db:
        paper = paper_of(db, sets.get(db, member, assignment_id), member.user_id)
        return view_of(db, paper, staff=member.is_staff)
