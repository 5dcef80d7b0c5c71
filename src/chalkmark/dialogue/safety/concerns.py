from enum import StrEnum


class Concern(StrEnum):
    SELF_HARM = "self_harm"
    ABUSE = "abuse"
    BULLYING = "bullying"
    THREAT = "threat"
    INJURY = "injury"
