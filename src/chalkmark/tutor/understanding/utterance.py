"""A student's message as typed values."""

from enum import StrEnum

from pydantic import BaseModel


class Intent(StrEnum):
    GREETING = "greeting"
    THANKS = "thanks"
    FAREWELL = "farewell"
    AGREEMENT = "agreement"
    YES = "yes"
    NO = "no"
    ACCEPT_PLAN = "accept_plan"
    ABOUT_THE_TUTOR = "about_the_tutor"
    ABOUT_THE_COURSE = "about_the_course"
    ABOUT_DATES = "about_dates"
    DISCOURAGED = "discouraged"
    PLAN = "plan"
    TEACH = "teach"
    PRACTISE = "practise"
    PLEA = "plea"
    HINT = "hint"
    CHECK = "check"
    DOUBT = "doubt"
    BY_NUMBER = "by_number"
    PROBLEM = "problem"
    WORKING = "working"
    QUESTION = "question"
    FOLLOW_UP = "follow_up"
    STATEMENT = "statement"


class Want(StrEnum):
    DEFINITION = "definition"
    REASON = "reason"
    METHOD = "method"
    EXAMPLE = "example"
    CONTRAST = "contrast"
    FORMULA = "formula"
    SIMPLER = "simpler"
    MORE = "more"
    ANOTHER = "another"
    FACT = "fact"


class Utterance(BaseModel, frozen=True):
    """`text` is the message less its courtesies, and is empty if it names nothing to look up.
    `terms` are the things that it asks about by name."""

    intent: Intent
    want: Want = Want.FACT
    text: str = ""
    terms: tuple[str, ...] = ()

    @property
    def subject(self) -> str:
        return " and ".join(self.terms) or self.text

    def as_question(self) -> "Utterance":
        return Utterance(intent=Intent.QUESTION, text=self.text)
