from typing import Annotated, Literal

from fastapi import Query
from pydantic import Field

from chalkmark.core.web import Schema
from chalkmark.practice.exercises.exercise import AnswerForm, AnswerKind, Difficulty
from chalkmark.practice.exercises.recipes.recipe import Prose, Recipe

HintsShown = Annotated[
    int | None, Query(description="How many the caller has. If more were taken since, none is.")
]


class BankEntryChange(Schema):
    recipe: Recipe
    concept_ids: list[str] = Field([], max_length=10)
    for_practice: bool = True
    origin: Annotated[str, Field(max_length=200)] | None = None


class Sample(Schema):
    """One variant, for staff."""

    question: str
    kind: AnswerKind
    form: AnswerForm
    shown_answer: str
    solution: str


class BankEntry(Schema):
    id: str
    recipe: Recipe
    concept_ids: list[str] = Field(description="Those that staff chose.")
    concepts: list[str] = Field(description="The names of those that it counts for.")
    for_practice: bool
    sample: Sample


class ImportedLine(Schema):
    line: int
    status: Literal["added", "unchanged", "failed"]
    error: str | None = None


class FoundExercise(Schema):
    """An exercise in the materials that is not in the bank."""

    origin: str
    statement: str
    concept_id: str
    concept: str
    file: str
    page: int
    garbled: bool = Field(description="Its mathematics lost its layout: compare with the page.")
    hidden: bool = Field(description="Students cannot see the file that it is from.")


class TemplateEntry(Schema):
    key: str
    subject: str
    title: str
    difficulty: Difficulty
    in_course: bool = Field(description="It is on a concept of the map, so practice sets it.")
    recipe: Recipe
    sample: Sample


class ProblemToSolve(Schema):
    statement: Prose


class SuggestedAnswer(Schema):
    answer: str | None = Field(description="Null where algebra cannot find it.")
