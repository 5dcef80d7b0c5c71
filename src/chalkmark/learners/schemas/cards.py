from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints

from chalkmark.concepts.course_map import CourseMap
from chalkmark.core.web import Schema
from chalkmark.learners.cards.deck import visible_page
from chalkmark.learners.schemas.concepts import NamedConcept
from chalkmark.learners.tables import Card, CardOrigin

Side = Annotated[str, StringConstraints(min_length=1, max_length=5000, pattern=r"\S")]


class CardPage(Schema):
    file: str
    page: int
    passage_id: str


class CardSides(Schema):
    front: Side
    back: Side
    concept_id: str | None = None


class CardView(Schema):
    id: str
    origin: CardOrigin
    front: str
    back: str
    concept: NamedConcept | None
    page: CardPage | None
    due_at: datetime | None = Field(description="Null until its first review.")

    @classmethod
    def of(cls, card: Card, seen: CourseMap) -> Self:
        page = visible_page(card, seen.document_ids)
        return cls(
            id=card.id,
            origin=card.origin,
            front=card.front,
            back=card.back,
            concept=NamedConcept.of(seen, card.concept_id),
            page=CardPage.model_validate(page) if page else None,
            due_at=card.due_at if card.schedule else None,
        )


class CardQueue(Schema):
    card: CardView | None = Field(description="The one to review now.")
    waits: list[float] = Field(description="In seconds, how long each rating would put it away.")
    left: int
    reviewed: int = Field(description="Reviews so far today.")


class CardRating(Schema):
    rating: Literal[1, 2, 3, 4] = Field(description="Again, hard, good or easy.")


class CardsWanted(Schema):
    concept_id: str | None = Field(None, description="Null: the course's next ten definitions.")
