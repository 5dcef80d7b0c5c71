"""Reviewing a draft path: by rules always, and by the model if there is one. Code decides."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from chalkmark.core.models import ModelRole, Task
from chalkmark.learners.records import Band
from chalkmark.learners.roadmap.planner import Planner, gaps

LONGEST_PATH = 12


@dataclass(frozen=True)
class Objection:
    note: str
    drop: Collection[str] = ()
    add: Collection[str] = ()


class Remark(BaseModel):
    action: Literal["add", "drop"]
    concept: str
    reason: str = Field(max_length=300)


class Review(BaseModel):
    objections: list[Remark] = Field(max_length=3)


REVIEW = Task(
    name="learners.review_roadmap",
    role=ModelRole.REASONER,
    prompt=Path(__file__).parents[1] / "prompts" / "review_roadmap.md",
    output=Review,
    max_tokens=400,
)


def revise(draft: dict[str, int], objection: Objection) -> None:
    for concept_id in objection.drop:
        del draft[concept_id]
    draft.update(dict.fromkeys(objection.add, 1))


def by_rules(planner: Planner, draft: Mapping[str, int]) -> Iterator[Objection]:
    """`draft` gives each step's distance from the goal. Revise it after each objection."""
    for rule in (_untaught, _overlooked_gaps, _too_long):
        if objection := rule(planner, draft):
            yield objection


def from_model(
    planner: Planner, draft: Mapping[str, int], remarks: Sequence[Remark]
) -> Iterator[Objection]:
    """The model's objections that can be granted without making the path unsound."""
    for remark in remarks:
        if (concept := planner.seen.named(remark.concept)) is None:
            continue
        if remark.action == "drop":
            if draft.get(concept.id, 0) > 0 and planner.known[concept.id].band is Band.UNSEEN:
                yield Objection(f"Left out {concept.name}: {remark.reason}", drop=[concept.id])
        elif concept.id not in draft and planner.is_open(concept.id):
            yield Objection(f"Added {concept.name}: {remark.reason}", add=[concept.id])


def _untaught(planner: Planner, draft: Mapping[str, int]) -> Objection | None:
    if early := [concept_id for concept_id in draft if concept_id not in planner.taught]:
        return Objection(f"Left out, as not taught so far: {_names(planner, early)}.", drop=early)
    return None


def _overlooked_gaps(planner: Planner, draft: Mapping[str, int]) -> Objection | None:
    weak = {gap.id for step in draft for gap in gaps(planner.seen, planner.known, step)}
    if overlooked := sorted(filter(planner.is_open, weak - draft.keys())):
        note = f"Added, because your work shows a gap: {_names(planner, overlooked)}."
        return Objection(note, add=overlooked)
    return None


def _too_long(planner: Planner, draft: Mapping[str, int]) -> Objection | None:
    untried = [
        concept_id
        for concept_id in sorted(draft, key=lambda each: -draft[each])
        if draft[concept_id] > 1 and planner.known[concept_id].band is Band.UNSEEN
    ]
    if remote := untried[: max(0, len(draft) - LONGEST_PATH)]:
        note = (
            "To keep the path short, this earlier groundwork is taken as known until your work "
            f"shows otherwise: {_names(planner, remote[::-1])}."
        )
        return Objection(note, drop=remote)
    return None


def _names(planner: Planner, concept_ids: Sequence[str], most: int = 5) -> str:
    names = ", ".join(map(planner.name, concept_ids[:most]))
    return f"{names} and {len(concept_ids) - most} more" if len(concept_ids) > most else names
