"""Whether a text, such as a message to the tutor, restates an exercise."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from random import Random

from rapidfuzz.distance import LCSseq

from chalkmark.materials.wording import terms
from chalkmark.maths.errors import MathsError
from chalkmark.maths.tree import size
from chalkmark.practice.exercises.exercise import Exercise, ExerciseSource
from chalkmark.practice.exercises.recipes.formulas import GAP, Values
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
        wording = GAP.sub(" ", recipe.statement)
        if recipe.parameters and not (self._numbers and self._shares_words(wording)):
            return None
        if not _numbers(wording) <= self._numbers:
            return None
        fitting = (each for each in self._draws(recipe) if self.restates(each[0]))
        best = max(fitting, key=lambda each: self._fit(each[0]), default=None)
        try:
            return best and cook(recipe, best[1], key, ExerciseSource.BANK)
        except MathsError:
            return None

    def _draws(self, recipe: Recipe) -> Iterator[tuple[str, Values]]:
        """Statements to try. A parameter that is shown is drawn from the text's own numbers."""
        shown = set(re.findall(r"\w+", " ".join(GAP.findall(recipe.statement))))
        # A coefficient of 0 or 1 is not written.
        sizes = {*self._numbers, Fraction(0), Fraction(1)}
        parameters, random = read_parameters(recipe.parameters).among(sizes, shown), Random(0)
        tried = set()
        for _ in range(_DRAWS if recipe.parameters else 1):
            with suppress(MathsError):
                values = parameters.draw(random)
                if values and (drawn := tuple(values.by_name.values())) not in tried:
                    tried.add(drawn)
                    yield values.fill(recipe.statement), values

    def _shares_words(self, statement: str) -> bool:
        words = _words(statement)
        return len(words & self._words) >= _SHARE_OF_WORDS * len(words)

    def _fit(self, statement: str) -> float:
        """How nearly it has the text's numbers and signs, in their order."""
        return LCSseq.normalized_similarity(_in_order(statement), self._sequence)


def _words(text: str) -> set[str]:
    return set(terms(" ".join(re.findall(r"(?<![\\\w])[^\W\d_]{4,}", text))))


def _in_order(text: str) -> list[str]:
    signed = re.sub(r"\s", "", unicodedata.normalize("NFKC", text).replace("−", "-"))
    return re.findall(rf"-|{NUMBER.pattern}", signed)


def _numbers(text: str) -> set[Fraction]:
    spaced = unicodedata.normalize("NFKC", re.sub("([⁰¹²³⁴-⁹]+)", r" \1", text))
    return {Fraction(found[:30]) for found in NUMBER.findall(spaced)}
