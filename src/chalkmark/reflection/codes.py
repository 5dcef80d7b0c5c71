"""The five themes, and the codes that every reply is given. All of these names are stored."""

from enum import StrEnum

from pydantic import BaseModel

ROUTINE = "team-reflection"


class Theme(StrEnum):
    GOALS = "goals"
    PLAN = "plan"
    ADAPTING = "adapting"
    MOTIVATION = "motivation"
    EVALUATION = "evaluation"


LAST_TIME, COMMITMENT, ANYTHING_ELSE = "last_time", "commitment", "anything_else"
"""What the routine's `theme` is outside the five questions."""


class Stance(StrEnum):
    COOPERATIVE = "cooperative"
    CLARIFYING = "clarifying"
    RESISTING = "resisting"
    SUPERFICIAL = "superficial"


class Signal(StrEnum):
    THIN = "thin"
    BREAKDOWN = "breakdown"
    SUCCESS = "success"
    NO_EVENT = "no_event"


class FollowThrough(StrEnum):
    DONE = "done"
    PARTLY = "partly"
    NOT_DONE = "not_done"
    UNCLEAR = "unclear"


class Codes(BaseModel):
    stance: Stance
    signal: Signal
    coordination: bool
    regulation: bool
    drift: bool
