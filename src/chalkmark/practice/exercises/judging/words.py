"""Judges a choice, or an answer in words."""

import re
from string import ascii_lowercase

from chalkmark.dialogue.routines.keys import same_word
from chalkmark.materials.wording import terms
from chalkmark.maths import Limits, MathsError, equal
from chalkmark.practice.exercises.exercise import Exercise, Judgement, ReplyOutcome
from chalkmark.practice.exercises.judging.talk import FILLER, denies, is_talk, plain, words_of

_CORRECT = Judgement(outcome=ReplyOutcome.CORRECT, answer_right=True)
_NO_ANSWER = Judgement(outcome=ReplyOutcome.NO_ANSWER)
_LETTERED = re.compile(r"\(?([a-z])(?:[.):]\s|\s[-–—]\s|,?\s+(?:because|since)\b)")
_REASON = re.compile(r",?\s+(?:because|since)\b.*")
_SHORT_ANSWER = 4
_TRUTHS = {"yes": True, "true": True, "no": False, "false": False}


def judge_choice(exercise: Exercise, reply: str, limits: Limits) -> Judgement:
    chosen = _chosen(exercise, reply, limits)
    if len(chosen) > 1:
        return Judgement(outcome=ReplyOutcome.NO_ANSWER, feedback="Choose just one of them.")
    if not chosen:
        return _NO_ANSWER
    return _CORRECT if chosen == [exercise.answer] else _incorrect(exercise, chosen[0])


def judge_words(exercise: Exercise, reply: str) -> Judgement:
    answers = (exercise.answer, *exercise.accepted)
    if any(_spelling(reply) == _spelling(answer) for answer in answers):
        return _CORRECT
    if not reply or is_talk(reply) or _spelling(reply) == _spelling(exercise.statement):
        return _NO_ANSWER
    if any(_says(reply, answer, exercise.statement) for answer in answers):
        return _CORRECT
    said, wanted = _content(reply), _content(exercise.answer)
    is_expected = any(_says(reply, each.answer, exercise.statement) for each in exercise.mistakes)
    overlaps = any(same_word(word, other) for word in said for other in wanted)
    if is_expected or (max(len(said), len(wanted)) <= _SHORT_ANSWER and not overlaps):
        return _incorrect(exercise, reply)
    if not any(character.isalpha() for character in exercise.answer):
        return _incorrect(exercise, reply)
    return Judgement(outcome=ReplyOutcome.UNDECIDED)


def _incorrect(exercise: Exercise, said: str) -> Judgement:
    for mistake in exercise.mistakes:
        if _says(said, mistake.answer, exercise.statement):
            return Judgement(
                outcome=ReplyOutcome.INCORRECT, feedback=mistake.hint, code=mistake.code
            )
    return Judgement(outcome=ReplyOutcome.INCORRECT)


def _chosen(exercise: Exercise, reply: str, limits: Limits) -> list[str]:
    by_letter = dict(zip(ascii_lowercase, exercise.choices, strict=False))
    said = plain(reply).replace("*", "")
    if (letter := said.strip("().?! ")) in by_letter:
        return [by_letter[letter]]
    if quoted := [each for each in exercise.choices if _spelling(each) == _spelling(reply)]:
        return quoted[:1]
    if (lettered := _LETTERED.match(said)) and lettered[1] in by_letter:
        return [by_letter[lettered[1]]]
    if is_talk(reply):
        return []
    words = words_of(_REASON.sub("", said))
    if all(word in FILLER or word in by_letter for word in words):
        return [by_letter[word] for word in dict.fromkeys(words) if word in by_letter]
    worded = [each for each in exercise.choices if _says(reply, each, exercise.statement)]
    return worded or [each for each in exercise.choices if _same_maths(reply, each, limits)]


def _same_maths(reply: str, choice: str, limits: Limits) -> bool:
    try:
        return bool(re.search(r"[\d$]", choice) and equal(reply, choice, limits=limits).equal)
    except MathsError:
        return False


def _says(reply: str, answer: str, statement: str) -> bool:
    """All of the answer, in order, and nothing else but filler and the question's own words."""
    if _spelling(reply) == _spelling(answer):
        return True
    if plain(answer) in _TRUTHS and (first := re.match(r"(\w+)(?:[,.:;!]|$)", plain(reply))):
        return _TRUTHS.get(first[1]) is _TRUTHS[plain(answer)]
    if re.search(r"[$=<>\[\]{}()+*/^#]", answer) or denies(reply) != denies(answer):
        return False
    wanted, given = _content(answer), set(terms(statement))
    said = _content(_REASON.sub("", reply))
    if not wanted:
        return words_of(reply)[:1] == words_of(answer)
    said = [word for word in said if word not in given or word in wanted]
    return len(said) == len(wanted) and all(map(same_word, said, wanted))


def _content(text: str) -> list[str]:
    kept = (word for word in words_of(text) if word not in FILLER or word in ("yes", "no"))
    return [stem for word in kept for stem in terms(word) or [word]]


def _spelling(text: str) -> str:
    return re.sub(r"[\s`$]", "", plain(text).replace('"', "'")).rstrip(".?!")
