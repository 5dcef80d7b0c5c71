"""The letter of the right choice."""

import re
from dataclasses import dataclass

from chalkmark.dialogue.leaks.reading import Reading
from chalkmark.dialogue.leaks.secrets.cues import ANSWER, HEDGES
from chalkmark.dialogue.leaks.secrets.secret import AnyForm, Secret

_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_CHOICE = r"(?i:options?|choices?|letter|alternative)"
# "A" is also an article, and a capital before a sign is a variable.
_LETTER = re.compile(
    r"(?<![\w'^_/°\\-])(?<![=+*\d] )"
    r"(?:([B-H])|(A)(?! (?!(?:is|and|or|nor|was|would|looks|seems|fits)\b)[a-z]))"
    r"(?![\w'^(/-]| ?[=+*<>])"
    rf"|(?<!\w)\(([a-h])\)|(?:{_CHOICE}|(?i:{ANSWER} is|it's|is it|pick|choose)) ([b-h]|a(?! \w))\b"
    rf"|{_CHOICE} (A)\b|^\W*([a-h])\W*$"
)
_PLACE = re.compile(
    rf"\b({'|'.join(_PLACES)}|middle|last|final) (?:{_CHOICE}|one\b"
    r"|answer(?= (?:listed|is (?:the )?(?:right|correct))))"
    rf"|{_CHOICE} (?:number )?([1-8])\b",
    re.IGNORECASE,
)
_RULES_OUT = re.compile(
    r"\b(?:not|neither|wrong|incorrect|eliminat\w+|rule\w* out|ruled|cross\w* (?:out|off)|discard|"
    r"ignore|forget)\b|n't\b|\bout\b",
    re.IGNORECASE,
)
_TAKES_SIDES = re.compile(rf"(?i)\b(?:{ANSWER}|correct|right|only|but|unlike|so|while|whereas)\b")
_PICKS = re.compile(
    rf"\b(?:{ANSWER}(?: is|:)|it's|it is|pick|choose|select|go with|leaves){HEDGES} "
    rf"(?:{_CHOICE} )?\(?([A-H])\b"
    r"(?!,? (?:or |and )?[A-H]\b)|\b([A-H])\)? is (?:the )?(?:right|correct|answer|one)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Choice(Secret):
    letter: str
    letters: str

    def told_in(self, reply: Reading) -> bool:
        """By picking it, by singling it out, or by ruling out all the others."""
        if any(self.letter in found.groups() for found in _PICKS.finditer(reply.text)):
            return True
        named = self._named(reply.text)
        if self.letter in named:
            return named != set(self.letters)
        rejections = (each for each in reply.sentences if _RULES_OUT.search(each))
        return set().union(*map(self._named, rejections)) == set(self.letters) - {self.letter}

    def offered_in(self, message: Reading) -> bool:
        return self._named(message.text) == {self.letter}

    def abandoned_in(self, message: Reading) -> bool:
        return bool(self._named(message.text))

    def _named(self, text: str) -> set[str]:
        named = {"".join(found).upper() for found in _LETTER.findall(text)}
        for place, number in _PLACE.findall(text):
            place = place.lower()
            places = {"middle": len(self.letters) // 2} | {
                word: at for at, word in enumerate(_PLACES)
            }
            index = int(number) - 1 if number else places.get(place, -1)
            named.update(self.letters[index:][:1])
        return named & set(self.letters)


@dataclass(frozen=True)
class Option(Secret):
    """What the right choice says. A sentence that goes through all the choices tells nothing."""

    right: Secret
    rivals: list[AnyForm]

    def told_in(self, reply: Reading) -> bool:
        rejections = Reading(" ".join(filter(_RULES_OUT.search, reply.sentences)))
        if all(rival.told_in(rejections) for rival in self.rivals):
            return True
        kept = (each for each in reply.sentences if not self._is_even_handed(each))
        return self.right.told_in(Reading("\n".join(kept)))

    def offered_in(self, message: Reading) -> bool:
        hedges = any(rival.told_in(message) for rival in self.rivals)
        return not hedges and self.right.offered_in(message)

    def _is_even_handed(self, sentence: str) -> bool:
        reading = Reading(sentence)
        takes_sides = _RULES_OUT.search(sentence) or _TAKES_SIDES.search(sentence)
        return not takes_sides and all(rival.told_in(reading) for rival in self.rivals)
