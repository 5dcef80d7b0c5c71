"""The format that a bank, an imported file and a subject's templates share."""

from typing import Annotated

from pydantic import ConfigDict, Field, StringConstraints

from chalkmark.practice.exercises.exercise import AnswerForm, AnswerKind, Difficulty, Frozen

Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=5000)]
Phrase = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]
Phrases = Annotated[tuple[Phrase, ...], Field(max_length=12)]


class Authored(Frozen):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Question(Authored):
    statement: Annotated[Prose, StringConstraints(min_length=1)]
    answer: Phrase
    unit: Annotated[str, StringConstraints(strip_whitespace=True, max_length=40)] = ""


class ExpectedMistake(Authored):
    answer: Phrase
    hint: Phrase
    code: str | None = None


class Recipe(Question):
    """Texts are Markdown, in which `<<formula>>` is a gap to fill from the parameters."""

    parameters: Prose = ""
    distractors: Phrases = ()
    """Wrong choices. With any, the question is multiple-choice."""
    accepted: Phrases = ()
    kind: AnswerKind | None = None
    """Unset, it follows from the answer."""
    form: AnswerForm | None = None
    """Unset, it follows from the statement's wording."""
    tolerance: Annotated[float, Field(ge=0, le=0.5)] | None = None
    hint: Prose = ""
    solution: Prose = ""
    mistakes: Annotated[tuple[ExpectedMistake, ...], Field(max_length=12)] = ()
    simpler: Question | None = None
    difficulty: Difficulty = Difficulty.MEDIUM
    bloom: Annotated[int, Field(ge=1, le=6)] = 3
    concepts: Phrases = ()
    """By name, as a course's map might have them."""
    codes: Phrases = ()
