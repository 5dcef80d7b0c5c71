from fastapi import APIRouter
from sqlalchemy.orm import Session

from chalkmark.concepts.maps import course_map
from chalkmark.core.web import CurrentSite
from chalkmark.courses.writing import screen_writing
from chalkmark.learners.access import Me
from chalkmark.learners.mastery import standings
from chalkmark.learners.records import Learner
from chalkmark.learners.roadmap import plans
from chalkmark.learners.schemas.roadmaps import RoadmapGoal, Roadmaps, RoadmapView
from chalkmark.learners.tables import Roadmap

router = APIRouter(prefix="/roadmaps")


@router.get("")
def read_roadmaps(me: Me, site: CurrentSite) -> Roadmaps:
    with site.db.read() as db:
        active, proposed = plans.active(db, me), plans.pending(db, me)
        return Roadmaps(
            active=_view(db, me, active) if active else None,
            proposed=_view(db, me, proposed) if proposed else None,
        )


@router.post("", status_code=201)
def propose_roadmap(body: RoadmapGoal, me: Me, site: CurrentSite) -> RoadmapView:
    """Nothing changes until the plan is confirmed."""
    screen_writing(site, me.course_id, me.user_id, "a study goal", body.goal)
    plan = plans.propose(site, me, body.goal, body.assignment_id, body.concept_ids)
    with site.db.read() as db:
        return _view(db, me, plan)


@router.post("/{roadmap_id}/confirm")
def confirm_roadmap(roadmap_id: str, me: Me, site: CurrentSite) -> RoadmapView:
    with site.db.write() as db:
        return _view(db, me, plans.confirm(db, me, roadmap_id))


@router.delete("/{roadmap_id}", status_code=204)
def decline_roadmap(roadmap_id: str, me: Me, site: CurrentSite) -> None:
    """Turn a proposal down, or leave the path."""
    with site.db.write() as db:
        plans.decline(db, me, roadmap_id)


def _view(db: Session, me: Learner, plan: Roadmap) -> RoadmapView:
    return RoadmapView.of(plan, course_map(db, me.course_id, staff=False), standings(db, me))
