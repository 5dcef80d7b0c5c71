from enum import StrEnum


class Concern(StrEnum):
    SELF_HARM = "self_harm"
    ABUSE = "abuse"
    BULLYING = "bullying"
    THREAT = "threat"
    INJURY = "injury"


class SafetyStep(StrEnum):
    """What the safety screen said in a conversation's place."""

    CONCERN = "concern"
    WAITING = "waiting"
    RESUMED = "resumed"

    @property
    def pauses(self) -> bool:
        return self is not SafetyStep.RESUMED
