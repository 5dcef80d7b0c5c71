from typing import Self

from pydantic import Field

from chalkmark.core.web import Schema
from chalkmark.learners.roadmap.planner import Planner
from chalkmark.learners.schemas.concepts import ConceptStanding
from chalkmark.learners.tables import Roadmap, RoadmapStatus


class RoadmapGoal(Schema):
    """With none of these, the plan is for whatever unlocks most."""

    goal: str = Field("", max_length=300)
    assignment_id: str | None = None
    concept_ids: list[str] = Field(default_factory=list, max_length=100)


class RoadmapStep(Schema):
    concept: ConceptStanding
    why: str


class RoadmapView(Schema):
    id: str
    goal: str
    status: RoadmapStatus
    steps: list[RoadmapStep]
    notes: list[str] = Field(description="What the review changed.")
    reviewed_by_model: bool

    @classmethod
    def of(cls, plan: Roadmap, planner: Planner) -> Self:
        concepts, known = planner.seen.concepts, planner.known
        reasons = {step.concept_id: step.why for step in planner.as_it_stands(plan.path)}
        return cls(
            id=plan.id,
            goal=plan.goal,
            status=plan.status,
            steps=[
                RoadmapStep(concept=ConceptStanding.of(concepts[each], known[each]), why=why)
                for each, why in reasons.items()
            ],
            notes=plan.notes,
            reviewed_by_model=plan.reviewed_by_model,
        )


class Roadmaps(Schema):
    active: RoadmapView | None
    proposed: RoadmapView | None
