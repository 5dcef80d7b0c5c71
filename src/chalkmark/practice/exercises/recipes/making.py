"""From a recipe and a seed to one exercise. The same pair always gives the same exercise."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from chalkmark.maths.errors import UndefinedError
from chalkmark.practice.exercises.exercise import (
    ROUNDING_TOLERANCE,
    AnswerForm,
    AnswerKind,
    Difficulty,
    Exercise,
    ExerciseSource,
    Mistake,
)
from chalkmark.practice.exercises.recipes.answers import asked_form, is_maths, work_out_answer
from chalkmark.practice.exercises.recipes.formulas import RecipeError, Values
from chalkmark.practice.exercises.recipes.parameters import read_parameters
from chalkmark.practice.exercises.recipes.recipe import Recipe
from chalkmark.practice.exercises.stated import shows_answer

_MOST_DRAWS = 1000
_SIBLINGS_TRIED = 12
_GENERAL_HINT = "Write down what you are given and what is asked. Which idea connects the two?"


def make(recipe: Recipe, seed: int, key: str, source: ExerciseSource) -> Exercise:
    """With its ladder of hints, whose examples are other variants of the recipe."""
    others = variants(recipe, seed, key, source)
    exercise = next(others)
    hints = list(exercise.hints)
    if recipe.parameters:
        hints += _examples(exercise, list(islice(others, _SIBLINGS_TRIED)), recipe)
    return exercise.model_copy(update={"hints": tuple(hints)})


def variants(recipe: Recipe, seed: int, key: str, source: ExerciseSource) -> Iterator[Exercise]:
    """At least one, or an error that says why not. Each has only its first hint."""
    random, parameters = Random(seed), read_parameters(recipe.parameters)
    cause, found = "No values meet the conditions.", False
    for _ in range(_MOST_DRAWS):
        try:
            if (values := parameters.draw(random)) is None:
                continue
            exercise = cook(recipe, values, key, source, seed)
        except UndefinedError as error:
            cause = f"No values give an answer. {error}"
            continue
        found = True
        yield exercise
    if not found:
        raise RecipeError(cause)


def cook(
    recipe: Recipe, values: Values, key: str, source: ExerciseSource, seed: int = 0
) -> Exercise:
    statement, kind = values.fill(recipe.statement), _kind(recipe, values)
    is_computed = kind is AnswerKind.MATHS
    answer = shown = "" if is_computed else values.fill(recipe.answer)
    if is_computed:
        worked = work_out_answer(recipe.answer, recipe.unit, values)
        answer, shown = worked.text, worked.shown

    def alternative(text: str) -> str:
        if is_computed and is_maths(text, values):
            return work_out_answer(text, recipe.unit, values).text
        return values.fill(text)

    form = recipe.form or asked_form(statement)
    if is_computed and form is AnswerForm.ANTIDERIVATIVE and "C" not in answer:
        shown = f"{shown[:-1]} + C$" if shown.endswith("$") else shown
    tolerance = ROUNDING_TOLERANCE if "~" in recipe.answer else 0.0
    mistakes = (
        Mistake(answer=alternative(each.answer), hint=values.fill(each.hint), code=each.code)
        for each in recipe.mistakes
    )
    named = (each.code for each in recipe.mistakes if each.code)
    return Exercise(
        key=key,
        seed=seed,
        source=source,
        difficulty=recipe.difficulty,
        bloom=recipe.bloom,
        codes=tuple(dict.fromkeys([*recipe.codes, *named])),
        statement=statement,
        kind=kind,
        choices=_choices(answer, recipe, values, seed),
        answer=answer,
        shown_answer=shown,
        accepted=tuple(map(alternative, recipe.accepted)),
        form=form,
        tolerance=tolerance if recipe.tolerance is None else recipe.tolerance,
        mistakes=tuple(mistakes),
        solution=f"{values.fill(recipe.solution)}\n\n**Answer:** {shown}".strip(),
        hints=(values.fill(recipe.hint) or _GENERAL_HINT,),
        simpler=_simpler(recipe, values, key, source),
        values=values.as_text(),
    )


def _kind(recipe: Recipe, values: Values) -> AnswerKind:
    if recipe.distractors:
        return AnswerKind.CHOICE
    if recipe.kind is AnswerKind.CHOICE:
        raise RecipeError("A multiple-choice question needs at least one wrong choice.")
    return recipe.kind or (
        AnswerKind.MATHS if is_maths(recipe.answer, values) else AnswerKind.WORDS
    )


def _choices(answer: str, recipe: Recipe, values: Values, seed: int) -> tuple[str, ...]:
    if not recipe.distractors:
        return ()
    choices = list(dict.fromkeys([answer, *map(values.fill, recipe.distractors)]))
    if len(choices) == 1:
        raise UndefinedError("The wrong choices are the same as the answer.")
    # Seeded by the statement too, or one seed would put every answer under the same letter.
    Random(f"{seed} {recipe.statement}").shuffle(choices)
    return tuple(choices)


def _simpler(recipe: Recipe, values: Values, key: str, source: ExerciseSource) -> Exercise | None:
    if recipe.simpler is None:
        return None
    step = Recipe(**recipe.simpler.model_dump(), hint=recipe.hint, difficulty=Difficulty.EASY)
    return cook(step, values, f"{key}/simpler", source)


def _examples(exercise: Exercise, siblings: list[Exercise], recipe: Recipe) -> list[str]:
    """A similar problem with its answer, then one worked through. Neither may give this one's."""
    others = [each for each in siblings if each.statement != exercise.statement]
    brief = [each for each in others if not shows_answer(exercise, each.shown_answer)]
    full = [each for each in brief if not shows_answer(exercise, each.solution)]
    hints = []
    if brief:
        hints.append(f"A similar one: {brief[0].statement}\n\nIt comes to {brief[0].shown_answer}.")
    if full and recipe.solution:
        hints.append(f"A similar one, worked through: {full[-1].statement}\n\n{full[-1].solution}")
    return hints
