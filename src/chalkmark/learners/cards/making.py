"""Cards made from the course: its own definitions, or questions that the model writes."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from pydantic import BaseModel, Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.concepts.maps import course_map
from chalkmark.concepts.records import Concept
from chalkmark.core.errors import InvalidInputError
from chalkmark.core.models import ModelRole, Spender, Task, Verbatim, ask
from chalkmark.core.site import Site
from chalkmark.learners.cards.deck import Face, put_card
from chalkmark.learners.links import text_key
from chalkmark.learners.locking import lock_record
from chalkmark.learners.mastery import standings
from chalkmark.learners.records import Learner
from chalkmark.learners.tables import Card, CardOrigin
from chalkmark.learners.taught import taught_concepts
from chalkmark.materials import library

_AT_A_TIME = 10
_MOST_PASSAGES = 3


class Draft(BaseModel):
    question: str = Field(min_length=5, max_length=400)
    answer: str = Field(min_length=1, max_length=800)
    passage: int = Field(description="The number of the passage that holds the answer.")


class Drafts(BaseModel):
    cards: list[Draft] = Field(max_length=4)


WRITE_CARDS = Task(
    name="learners.write_cards",
    role=ModelRole.TUTOR,
    prompt=Path(__file__).parents[1] / "prompts" / "write_cards.md",
    output=Drafts,
    max_tokens=700,
)


def add_worked_on(db: Session, learner: Learner) -> None:
    """A definition card for each concept that the student has practised."""
    known = standings(db, learner)
    taught = taught_concepts(db, course_map(db, learner.course_id, staff=False))
    add_definitions(db, learner, [concept for concept in taught if known[concept.id].practice])


def add_next_definitions(db: Session, learner: Learner) -> list[Card]:
    """The most important definitions that have been taught and are not in the deck yet."""
    taught = taught_concepts(db, course_map(db, learner.course_id, staff=False))
    return add_definitions(db, learner, taught, _AT_A_TIME)


def add_for_concept(site: Site, learner: Learner, concept_id: str) -> list[Card]:
    """Its definition and, with a model, questions on the passages that explain it."""
    with site.db.read() as db:
        concept = course_map(db, learner.course_id, staff=False).concept(concept_id)
        sources = {
            each.source.passage_id: each.source for each in concept.explanations[:_MOST_PASSAGES]
        }
        passages = list(
            library.passages_by_id(db, learner.course_id, sources, staff=False).values()
        )
    if not passages:
        raise InvalidInputError(f"The course's materials say nothing of {concept.name}.")

    def check(drafts: Drafts) -> None:
        if not all(1 <= draft.passage <= len(passages) for draft in drafts.cards):
            raise ValueError(f"`passage` must be from 1 to {len(passages)}.")

    drafts = ask(
        site,
        WRITE_CARDS,
        {"concept": Verbatim(concept.name), "passages": [Verbatim(each.text) for each in passages]},
        local=lambda: Drafts(cards=[]),
        check=check,
        spender=Spender(**learner.ids),
    ).value.cards
    faces = {
        f"model:{text_key(draft.question)}": Face(
            draft.question, draft.answer, concept.id, sources[passages[draft.passage - 1].id]
        )
        for draft in drafts
    }
    with site.db.write() as db:
        return [
            *add_definitions(db, learner, [concept]),
            *_add_new(db, learner, CardOrigin.MODEL, faces.items()),
        ]


def add_definitions(
    db: Session, learner: Learner, concepts: Sequence[Concept], most: int | None = None
) -> list[Card]:
    faces = (
        (
            f"definition:{concept.id}",
            Face(f"What is meant by **{concept.name}**?", source.text, concept.id, source),
        )
        for concept in concepts
        if (source := concept.definition) and not source.garbled
    )
    return _add_new(db, learner, CardOrigin.DEFINITION, faces, most)


def _add_new(
    db: Session,
    learner: Learner,
    origin: CardOrigin,
    faces: Iterable[tuple[str, Face]],
    most: int | None = None,
) -> list[Card]:
    if not lock_record(db, learner):
        return []
    had = set(db.scalars(select(Card.key).filter_by(**learner.ids)))
    new = [(key, face) for key, face in faces if key not in had]
    return [put_card(db, learner, origin, key, face) for key, face in new[:most]]
