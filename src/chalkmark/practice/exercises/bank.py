"""A course's own exercises."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.concepts.course_map import CourseMap
from chalkmark.core.errors import InvalidInputError, NotFoundError
from chalkmark.core.events import announce
from chalkmark.core.site import Site
from chalkmark.learners import links
from chalkmark.learners.tables import ItemLink, LinkKind
from chalkmark.maths.errors import MathsError
from chalkmark.practice.exercises.events import BankChanged
from chalkmark.practice.exercises.exercise import AnswerKind, Exercise, ExerciseSource
from chalkmark.practice.exercises.recipes.formulas import GAP, RecipeError
from chalkmark.practice.exercises.recipes.making import make, variants
from chalkmark.practice.exercises.recipes.recipe import Recipe
from chalkmark.practice.exercises.stated import read_key
from chalkmark.practice.exercises.tables import BankExercise

_MORE_DRAWS = 10
_HIDDEN_NUMBERS = (
    "The answer changes with the parameters, but the question does not. "
    "Show each one in the question, as <<a>>."
)


def listed(db: Session, course_id: str) -> list[BankExercise]:
    query = select(BankExercise).filter_by(course_id=course_id).order_by(BankExercise.id)
    return list(db.scalars(query))


def get(db: Session, course_id: str, exercise_id: str) -> BankExercise:
    found = db.get(BankExercise, exercise_id)
    if found is None or found.course_id != course_id:
        raise NotFoundError("There is no such exercise in the bank.")
    return found


def recipe_of(row: BankExercise) -> Recipe:
    return Recipe.model_validate(row.recipe)


def stored(recipe: Recipe) -> dict[str, object]:
    return recipe.model_dump(mode="json", exclude_defaults=True, include=set(Recipe.model_fields))


def exercise_of(row: BankExercise, seed: int) -> Exercise:
    return make(recipe_of(row), seed, row.key, ExerciseSource.BANK)


def try_out(recipe: Recipe, count: int, seed: int = 0) -> list[Exercise]:
    """Some variants, or an error that tells the author what to put right."""
    try:
        drawn = variants(recipe, seed, "trial", ExerciseSource.BANK)
        found = list(islice(drawn, count if recipe.parameters else 1))
        is_hidden = recipe.parameters and not (GAP.search(recipe.statement) or recipe.distractors)
        if is_hidden and len({each.answer for each in [*found, *islice(drawn, _MORE_DRAWS)]}) > 1:
            raise RecipeError(_HIDDEN_NUMBERS)
        for exercise in found:
            if exercise.kind is AnswerKind.MATHS:
                read_key(exercise.answer)
    except RecipeError as error:
        raise InvalidInputError(str(error)) from error
    except MathsError as error:
        raise InvalidInputError(f"The answer cannot be worked out. {error}") from error
    return found


def save(db: Session, course_id: str, rows: Sequence[BankExercise]) -> None:
    db.add_all(rows)
    db.flush()
    announce(db, BankChanged(course_id=course_id))


def remove(db: Session, row: BankExercise) -> None:
    links.drop_link(db, row.course_id, LinkKind.PROBLEM, row.key)
    db.delete(row)


def concepts_of(
    db: Session, seen: CourseMap, rows: Sequence[BankExercise]
) -> dict[str, tuple[str, ...]]:
    """By id: those that staff chose, else those linked to the statement or, until then, in it."""
    query = select(ItemLink).filter_by(course_id=seen.course_id, kind=LinkKind.PROBLEM)
    linked = {link.key: link for link in db.scalars(query.where(ItemLink.key.like("bank:%")))}

    def concepts(row: BankExercise) -> tuple[str, ...]:
        link = linked.get(row.key)
        named = filter(None, map(seen.named, row.recipe.get("concepts", ())))
        by_name = [] if link and link.corrected else [concept.id for concept in named]
        ids = row.concept_ids or by_name
        if not ids and link:
            ids = links.chosen(link)
        elif not ids:
            ids = [concept.id for concept in seen.mentioned_in(row.recipe["statement"])[:1]]
        return tuple(dict.fromkeys(filter(None, map(seen.resolve, ids))))

    return {row.id: concepts(row) for row in rows}


def link_to_concepts(site: Site, event: BankChanged) -> None:
    """Find concepts for the exercises that were given none."""
    with site.db.read() as db:
        rows = [row for row in listed(db, event.course_id) if not row.concept_ids]
    for row in rows:
        text = "\n\n".join([*row.recipe.get("concepts", ()), _sample_statement(row)])
        links.concepts_for(site, event.course_id, LinkKind.PROBLEM, text, row.key)


def _sample_statement(row: BankExercise) -> str:
    """Staff read it under Corrections. The seed is fixed, since new words are linked afresh."""
    recipe = recipe_of(row)
    if GAP.search(recipe.statement):
        with suppress(MathsError):
            return next(variants(recipe, 0, row.key, ExerciseSource.BANK)).statement
    return recipe.statement
