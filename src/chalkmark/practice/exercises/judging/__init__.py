"""Judges a reply to an exercise. Pure: no database, network or model."""

from chalkmark.core.settings import Settings
from chalkmark.maths.limits import DEFAULT_LIMITS, Limits
from chalkmark.practice.exercises.exercise import AnswerKind, Exercise, Judgement
from chalkmark.practice.exercises.judging.mathematics import judge_maths
from chalkmark.practice.exercises.judging.words import judge_choice, judge_words

__all__ = ["judge", "limits_of"]


def judge(exercise: Exercise, reply: str, limits: Limits = DEFAULT_LIMITS) -> Judgement:
    match exercise.kind:
        case AnswerKind.MATHS:
            return judge_maths(exercise, reply.strip(), limits)
        case AnswerKind.CHOICE:
            return judge_choice(exercise, reply.strip(), limits)
        case AnswerKind.WORDS:
            return judge_words(exercise, reply.strip())


def limits_of(settings: Settings) -> Limits:
    return Limits(
        steps=settings.max_solution_steps,
        characters=settings.max_message_characters,
        expression_characters=settings.max_expression_characters,
        nesting=settings.max_expression_depth,
        seconds=settings.max_symbolic_seconds,
    )
