"""Whether a text, such as a message to the tutor, restates an exercise."""

import re
import unicodedata
from fractions import Fraction
from random import Random

from rapidfuzz.distance import LCSseq

from chalkmark.materials.wording import terms
from chalkmark.maths.errors import MathsError
from chalkmark.maths.tree import size
from chalkmark.practice.exercises.exercise import Exercise, ExerciseSource
from chalkmark.practice.exercises.recipes.formulas import GAP
from chalkmark.practice.exercises.recipes.making import cook
from chalkmark.practice.exercises.recipes.parameters import read_parameters
from chalkmark.practice.exercises.recipes.recipe import Recipe
from chalkmark.practice.exercises.stated import NUMBER, given_in, unordered

_SHARE_OF_WORDS = 0.7
_TELLING_WORDS = 3
_TELLING_FORMULA = 5
_DRAWS = 300


class Pasted:
    def __init__(self, text: str) -> None:
        self._words, self._numbers, self._sequence = _words(text), _numbers(text), _in_order(text)
        try:
            self._formulas = set(map(unordered, given_in(text)))
        except MathsError:
            self._formulas = set()

    def restates(self, statement: str) -> bool:
        """It holds the statement's main formula, or else its numbers and most of its words."""
        if not _numbers(statement) <= self._numbers:
            return False
        given = given_in(statement)
        formulas = [each for each in given if size(each) >= _TELLING_FORMULA]
        if any(unordered(each) in self._formulas for each in formulas):
            return True
        if len(_words(statement)) >= _TELLING_WORDS + bool(formulas):
            return self._shares_words(statement)
        main = max(given, key=size, default=None)
        return self._shares_words(statement) and (not main or unordered(main) in self._formulas)

    def variant_of(self, recipe: Recipe, key: str) -> Exercise | None:
        """The exercise that this text restates, with the text's own numbers for its parameters."""
        if recipe.parameters and not self._shares_words(GAP.sub(" ", recipe.statement)):
            return None
        # A coefficient of 0 or 1 is not written.
        parameters = read_parameters(recipe.parameters).among(
            {*self._numbers, *map(Fraction, "01")}
        )
        random, best, most = Random(0), None, -1
        for _ in range(_DRAWS if recipe.parameters else 1):
            try:
                if values := parameters.draw(random):
                    statement = values.fill(recipe.statement)
                    if (fit := self._fit(statement)) > most and self.restates(statement):
                        best, most = cook(recipe, values, key, ExerciseSource.BANK), fit
            except MathsError:
                continue
        return best

    def _shares_words(self, statement: str) -> bool:
        words = _words(statement)
        return len(words & self._words) >= _SHARE_OF_WORDS * len(words)

    def _fit(self, statement: str) -> int:
        """How many of the text's numbers it has, and in their order."""
        return round(100 * LCSseq.normalized_similarity(_in_order(statement), self._sequence))


def _words(text: str) -> set[str]:
    return set(terms(" ".join(re.findall(r"(?<![\\\w])[^\W\d_]{4,}", text))))


def _in_order(text: str) -> list[str]:
    signed = re.sub(r"\s", "", unicodedata.normalize("NFKC", text).replace("−", "-"))
    return re.findall(rf"-|{NUMBER.pattern}", signed)


def _numbers(text: str) -> set[Fraction]:
    spaced = unicodedata.normalize("NFKC", re.sub("([⁰¹²³⁴-⁹]+)", r" \1", text))
    return {Fraction(found[:30]) for found in NUMBER.findall(spaced)}
