"""One question as it is put to one learner, and what becomes of a reply to it."""

from enum import IntEnum, StrEnum
from string import ascii_uppercase

from pydantic import BaseModel, ConfigDict

ROUNDING_TOLERANCE = 0.01
"""The relative error allowed where the answer is itself a rounded decimal."""


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)


class Difficulty(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3

    @property
    def fraction(self) -> float:
        """On the learner record's scale, from 0 for easy to 1 for hard."""
        return 0.5 + 0.3 * (self - Difficulty.MEDIUM)


class AnswerKind(StrEnum):
    MATHS = "maths"
    CHOICE = "choice"
    WORDS = "words"


class AnswerForm(StrEnum):
    """What is asked of a mathematical answer beyond its value."""

    ANY = "any"
    FACTORED = "factored"
    EXPANDED = "expanded"
    SIMPLIFIED = "simplified"
    ANTIDERIVATIVE = "antiderivative"


class ExerciseSource(StrEnum):
    BANK = "bank"
    TEMPLATE = "template"
    MODEL = "model"
    RECALL = "recall"


class Mistake(Frozen):
    """A wrong answer that the author saw coming."""

    answer: str
    hint: str
    code: str | None = None


class Reference(Frozen):
    """The place in the course that an exercise was made from."""

    passage_id: str
    file: str
    page: int


class Exercise(Frozen):
    """It holds the answer, so a student is only ever sent parts of it. Text is Markdown."""

    key: str
    """The same for all variants of an exercise."""
    seed: int = 0
    source: ExerciseSource
    verified: bool = True
    """False when a model wrote the answer and algebra could not confirm it."""
    subject: str | None = None
    concept_ids: tuple[str, ...] = ()
    difficulty: Difficulty = Difficulty.MEDIUM
    bloom: int = 3
    """From 1, remember, to 6, create."""
    codes: tuple[str, ...] = ()
    """The errors, as `marking` names them, that this exercise gives a chance to avoid."""

    statement: str
    kind: AnswerKind
    choices: tuple[str, ...] = ()
    answer: str
    """Keyboard mathematics with its unit, the text of the right choice, or words."""
    shown_answer: str
    accepted: tuple[str, ...] = ()
    """Other wordings of the answer."""
    form: AnswerForm = AnswerForm.ANY
    tolerance: float = 0.0
    """The relative error allowed in a number."""
    mistakes: tuple[Mistake, ...] = ()

    solution: str
    hints: tuple[str, ...] = ()
    """An idea, a similar example, a walkthrough of a similar problem: as many as there are."""
    simpler: "Exercise | None" = None
    reference: Reference | None = None
    values: dict[str, str] = {}
    """What each parameter came to."""

    @property
    def question(self) -> str:
        """The statement, with its choices lettered."""
        lettered = zip(ascii_uppercase, self.choices, strict=False)
        return "\n\n".join([self.statement, *(f"**{key}.** {text}" for key, text in lettered)])


class ReplyOutcome(StrEnum):
    CORRECT = "correct"
    INCORRECT = "incorrect"
    WRONG_FORM = "wrong_form"
    """The right value, but not yet factored, expanded, simplified or worked out."""
    UNFINISHED = "unfinished"
    """Working with nothing wrong in it that stops short of an answer."""
    NO_ANSWER = "no_answer"
    """Talk, something unreadable, or the question over again."""
    UNDECIDED = "undecided"


class Judgement(Frozen):
    outcome: ReplyOutcome
    feedback: str = ""
    """Aimed at this reply, and never holding the answer. Empty if there is nothing to add."""
    code: str | None = None
    """The diagnosed error, as `marking` names them."""
    wrong_line: int | None = None
    """The first line of working that does not hold, from 0."""
    answer_right: bool = False
    """True even for an `INCORRECT` reply whose working is at fault but whose answer is not."""

    @property
    def is_attempt(self) -> bool:
        return self.outcome in (ReplyOutcome.CORRECT, ReplyOutcome.INCORRECT)
