"""Everything that could be set in practice, before any of it is made."""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from sqlalchemy.orm import Session

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.maps import fragments
from chalkmark.concepts.records import Fragment
from chalkmark.practice.exercises import bank, recall
from chalkmark.practice.exercises.exercise import Difficulty, Exercise, ExerciseSource
from chalkmark.practice.exercises.recipes.making import make
from chalkmark.practice.exercises.recipes.recipe import Recipe
from chalkmark.practice.exercises.templates import concepts_of_templates, templates


@dataclass(frozen=True)
class Offer:
    key: str
    source: ExerciseSource
    concept_ids: tuple[str, ...]
    difficulty: Difficulty
    bloom: int
    maker: Callable[[int], Exercise | None]
    varies: bool = False
    """Another seed gives other numbers."""
    codes: frozenset[str] = frozenset()
    subject: str | None = None
    about: str = ""
    asks_its_concept: bool = False
    """The answer is the name of its concept."""

    def make(self, seed: int) -> Exercise | None:
        placed = {"concept_ids": self.concept_ids, "subject": self.subject}
        exercise = self.maker(seed)
        return exercise and exercise.model_copy(update=placed)


def template_offers(seen: CourseMap | None) -> list[Offer]:
    """All of them. Those that the course does not teach have no concepts."""
    concepts = concepts_of_templates(seen) if seen else {}
    return [
        _offer(key, each, ExerciseSource.TEMPLATE, concepts.get(key, ()), each.subject, each.title)
        for key, each in templates().items()
    ]


def bank_offers(db: Session, seen: CourseMap) -> list[Offer]:
    rows = [row for row in bank.listed(db, seen.course_id) if row.for_practice]
    concepts = bank.concepts_of(db, seen, rows)
    return [
        _offer(row.key, bank.recipe_of(row), ExerciseSource.BANK, concepts[row.id]) for row in rows
    ]


def recall_offers(db: Session, seen: CourseMap, concept_ids: Collection[str]) -> list[Offer]:
    by_concept: dict[str, list[Fragment]] = defaultdict(list)
    for fragment in fragments(db, seen, kinds=recall.KINDS) if concept_ids else ():
        by_concept[fragment.concept_id].append(fragment)
    return [
        Offer(
            each.key,
            ExerciseSource.RECALL,
            (own,),
            *recall.LEVELS[each.style],
            each.make,
            asks_its_concept=each.asks_its_concept,
        )
        for own in concept_ids
        for each in recall.prompts(seen, seen.concepts[own], by_concept[own])
    ]


def _offer(
    key: str,
    recipe: Recipe,
    source: ExerciseSource,
    concept_ids: tuple[str, ...],
    subject: str | None = None,
    title: str = "",
) -> Offer:
    return Offer(
        key,
        source,
        concept_ids,
        recipe.difficulty,
        recipe.bloom,
        partial(make, recipe, key=key, source=source),
        varies=bool(recipe.parameters),
        codes=frozenset(filter(None, [*recipe.codes, *(each.code for each in recipe.mistakes)])),
        subject=subject,
        about=" ".join([title, *recipe.concepts, (subject or "").replace("_", " ")]),
    )
