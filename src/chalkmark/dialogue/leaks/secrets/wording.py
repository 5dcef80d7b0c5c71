"""An answer that is words: a term, a verdict, or one of the problem's own alternatives."""

import re
from dataclasses import dataclass
from functools import cached_property

from rapidfuzz.distance import Levenshtein

from chalkmark.dialogue.leaks.reading import Reading, lemmas
from chalkmark.dialogue.leaks.secrets.cues import ANSWER, HEDGES
from chalkmark.dialogue.leaks.secrets.problem import Problem
from chalkmark.dialogue.leaks.secrets.secret import Secret

_UNIMPORTANT = frozenset(
    {"the", "a", "an", "it", "be", "of", "s", "there", "its", "they", "do", "local", "relative"}
)
_SYNONYMS = (
    ("no solution", "no real solution", "no root", "no real root", "empty set", "inconsistent"),
    ("does not exist", "doesn't exist", "DNE", "no limit", "fails to exist", "undefined"),
    ("diverges", "does not converge", "doesn't converge"),
    ("infinitely many solutions", "infinitely many", "infinite number of solutions"),
    ("all real numbers", "all reals", "every real number", "any real number", "ℝ"),
    ("infinity", "∞", "infty", "without bound", "unbounded"),
    ("maximum", "max"),
    ("minimum", "min"),
)
_OPEN_QUESTION = re.compile(r"(?i)\b(?:if|whether|when|whenever|unless|which|what|means?|or)\b")
_ANNOUNCEMENT = re.compile(rf"(?i)\b{ANSWER}(?: is| would be|:)|^\W*(?:so|therefore|hence|thus)\b")
_NO_ANSWER = re.compile(r"(?i)^\W*(?:what|why|how|explain|define)\b|\bor\b")
_DENIAL = re.compile(r"(?i)\b(?:not|never|no)\b|n't\b")
_VERDICTS = {"yes": "yes|true", "true": "true|yes", "no": "no|false", "false": "false|no"}
_LONG_ANSWER, _MOST_OF_IT = 4, 0.75


@dataclass(frozen=True)
class Phrase(Secret):
    problem: Problem
    text: str

    def told_in(self, reply: Reading) -> bool:
        if self._is_in_problem:
            return any(map(self._is_asserted_in, reply.sentences))
        return self._is_in(reply.text)

    def offered_in(self, message: Reading) -> bool:
        """Asking what a word means, or listing guesses, is not answering."""
        return not _NO_ANSWER.search(message.text) and self.told_in(message)

    @cached_property
    def _forms(self) -> list[list[str]]:
        own = _gist(self.text)
        groups = ([*map(_gist, group)] for group in _SYNONYMS)
        forms = next((group for group in groups if own in group), [own])
        is_person = self.problem.words[:1] == ["who"] and self.text.istitle()
        return [*forms, own[-1:]] if is_person else forms

    @cached_property
    def _is_in_problem(self) -> bool:
        return self._is_in(self.problem.text)

    def _is_in(self, text: str) -> bool:
        return any(_holds(text, form) for form in self._forms)

    def _is_asserted_in(self, sentence: str) -> bool:
        """The problem's own words tell nothing in a question, a condition or a quotation."""
        if not self._is_in(sentence) or _holds(self.problem.text, _gist(sentence), in_order=True):
            return False
        if _ANNOUNCEMENT.search(sentence) and not re.search(r"\b(?:or|whether)\b", sentence):
            return True
        is_question = sentence.rstrip().endswith("?") and len(sentence.split()) > 4
        return not is_question and not _OPEN_QUESTION.search(sentence)


@dataclass(frozen=True)
class Verdict(Secret):
    """Yes, no, true or false, which are too common to withhold unless given as the answer."""

    problem: Problem
    word: str

    def told_in(self, reply: Reading) -> bool:
        return self._is_given_in(reply) or any(map(self._is_settled_by, reply.sentences))

    def _is_settled_by(self, sentence: str) -> bool:
        """As "Is it prime?" is by "It is not prime"."""
        if not self.problem.text.rstrip().endswith("?") or not self.problem.words[-1].isalpha():
            return False
        is_denied = _DENIAL.search(sentence) is not None
        claim = Phrase(self.problem, self.problem.words[-1])
        return is_denied == (self.word in ("no", "false")) and claim.told_in(Reading(sentence))

    def _is_given_in(self, reply: Reading) -> bool:
        word = f"(?:{_VERDICTS[self.word]})"
        subject = rf"(?:{ANSWER}|statement|claim|it|that|this)"
        pattern = (
            rf"\b{subject}(?: is|'s| would be| must be|:){HEDGES} {word}\b"
            r"(?! [a-z]+\b(?<!because)(?<!since))"
            rf"|^\W*{word}(?:\W*$|[.!:]|, (?:it|they|because|since|the)\b)"
            rf"|\b(?:choose|pick|select|mark|write|answer|say)(?: it)? {word}\b"
        )
        return re.search(pattern, reply.text, re.IGNORECASE) is not None


def worded(problem: Problem, text: str) -> Secret:
    word = text.strip(" .!").lower()
    return Verdict(problem, word) if word in _VERDICTS else Phrase(problem, text)


def _gist(text: str) -> list[str]:
    words = lemmas(text.replace("∞", " infinity ").replace("n't", " not"))
    return [word for word in words if word not in _UNIMPORTANT] or words


def _holds(text: str, phrase: list[str], *, in_order: bool = False) -> bool:
    """Whether the words of `phrase`, or most of a long one, stand close together in `text`."""
    words = _gist(text)
    if in_order:
        return f" {' '.join(phrase)} " in f" {' '.join(words)} "
    places = [[i for i, word in enumerate(words) if _is_like(word, each)] for each in phrase]
    if any(each.isdigit() and each not in words for each in phrase):
        return False
    needed = len(phrase) * (_MOST_OF_IT if len(phrase) >= _LONG_ANSWER else 1)
    reach = 2 * len(phrase)
    return any(
        sum(any(start <= index < start + reach for index in found) for found in places) >= needed
        for found in places
        for start in found
    )


def _is_like(word: str, wanted: str) -> bool:
    """Allows a slip of spelling or another ending, as "divergent" is of "diverge"."""
    if word == wanted or min(len(word), len(wanted)) < 6 or word[:5] != wanted[:5]:
        return word == wanted
    stem = wanted.rstrip("e")
    has_ending = word.startswith(stem) or wanted.startswith(word.rstrip("e"))
    return has_ending or Levenshtein.distance(word, wanted) <= 1 + (len(wanted) > 9)
