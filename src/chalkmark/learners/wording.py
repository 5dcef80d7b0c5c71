"""The record's facts as short sentences, for prompts."""

from collections.abc import Sequence

from chalkmark.learners.records import Standing
from chalkmark.learners.tables import Engagement, LearningStyle, PriorKnowledge, Profile

_CONFUSED = 0.4
_LEVELS = {
    PriorKnowledge.NEW: "They are new to the subject.",
    PriorKnowledge.SOME: "They have met some of the subject before.",
    PriorKnowledge.CONFIDENT: "They feel confident in the subject.",
}
_STYLES = {
    LearningStyle.EXAMPLES: "They like to start from a worked example.",
    LearningStyle.QUESTIONS: "They like to be led by questions.",
    LearningStyle.THEORY: "They like the idea and its reasons first.",
    LearningStyle.PICTURES: "They like pictures and analogies.",
}


def profile_facts(profile: Profile, *, narrative: bool = True) -> list[str]:
    facts = [
        profile.goals and f"Their goal, in their words: {profile.goals}",
        profile.level and _LEVELS[profile.level],
        profile.difficulty and f"They prefer {profile.difficulty} exercises.",
        profile.style and _STYLES[profile.style],
        profile.engagement is not Engagement.UNKNOWN and f"Engagement: {profile.engagement}.",
        profile.confusion >= _CONFUSED and "They have often been confused lately.",
        narrative and profile.narrative and f"The tutor's note to them: {profile.narrative}",
    ]
    return [fact for fact in facts if isinstance(fact, str) and fact]


def standing_fact(name: str, standing: Standing) -> str:
    return (
        f"{name}: {standing.band}, mastery {standing.mastery:.0%}, practised {standing.practice}×, "
        f"struggled {standing.struggles}×, working at the “{standing.bloom}” level"
    )


def clipped(text: str, most: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else f"{line[: most - 1]}…"


def listing(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
