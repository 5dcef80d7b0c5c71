from collections.abc import Mapping
from typing import Self

from pydantic import Field

from chalkmark.concepts.course_map import CourseMap
from chalkmark.core.web import Schema
from chalkmark.learners.records import Standing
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
    def of(cls, plan: Roadmap, seen: CourseMap, known: Mapping[str, Standing]) -> Self:
        reasons = {each: step.why for step in plan.path if (each := seen.resolve(step.concept_id))}
        return cls(
            id=plan.id,
            goal=plan.goal,
            status=plan.status,
            steps=[
                RoadmapStep(concept=ConceptStanding.of(seen.concepts[each], known[each]), why=why)
                for each, why in reasons.items()
            ],
            notes=plan.notes,
            reviewed_by_model=plan.reviewed_by_model,
        )


class Roadmaps(Schema):
    active: RoadmapView | None
    proposed: RoadmapView | None
