"""Styled text from a line's glyphs, with LaTeX for mathematics that fits on one line."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, pairwise

from chalkmark.materials.markup import Span, formula
from chalkmark.materials.readers.equations import FUNCTION, symbols
from chalkmark.materials.readers.pdf.glyphs import Glyph

UNREADABLE = re.compile("[\x00-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd\u239b-\u23b3]")

_SIGN = re.compile("[α-ωΑ-Ωϵϕℓ∀-⋿⟨⟩\U0001d400-\U0001d7ff]")
_LOST_LAYOUT = re.compile("[√↦ˆ¯˜˙\u0300-\u036f\u20d7]")
_SECOND_SCRIPT = re.compile(r"(([_^])\{[^{}]*\}(?:[_^]\{[^{}]*\})?)(?=\2)")
_ACCENTS = dict(zip("´`ˆ˜¨ˇ˚¸", "\u0301\u0300\u0302\u0303\u0308\u030c\u030a\u0327", strict=True))


class Typeset:
    """The glyphs of one line, measured against the size and baseline of most of them."""

    def __init__(self, glyphs: list[Glyph], size: float, baseline: float) -> None:
        self._size, self._baseline = size, baseline
        self._words: list[list[Glyph]] = []
        for glyph in _with_accents_joined(glyphs):
            if glyph.after_space or not self._words:
                self._words.append([])
            self._words[-1].append(glyph)
        self._maths = self._find_maths()

    @property
    def text(self) -> str:
        return " ".join(" ".join(map(_readable, self._words)).split())

    @property
    def prose_words(self) -> int:
        words = (w for w, maths in zip(self._words, self._maths, strict=True) if not maths)
        return sum(bool(re.search(r"[^\W\d]{2}", _chars(word))) for word in words)

    @property
    def has_maths(self) -> bool:
        return any(self._maths)

    @property
    def garbled(self) -> bool:
        if not self.has_maths:
            return False
        glyphs = [glyph for word in self._words for glyph in word]
        return (
            any(glyph.font.huge or self._is_off_the_line(glyph) for glyph in glyphs)
            # A script with nothing to hang on is the top or bottom of a small fraction.
            or any(self._script(word[0]) and len(word) > 3 for word in self._words)
            or any(self._is_stacked(*pair) for pair in pairwise(glyphs))
            or bool(UNREADABLE.search(_chars(glyphs)) or _LOST_LAYOUT.search(_chars(glyphs)))
        )

    def spans(self) -> Iterator[Span]:
        """Garbled mathematics stays bare text: typeset, a wrong formula would look right."""
        garbled = self.garbled
        for maths, run in groupby(zip(self._words, self._maths, strict=True), lambda pair: pair[1]):
            words = [word for word, _ in run]
            if maths and garbled:
                yield from (Span(f"{_readable(word)} ") for word in words)
                continue
            if maths:
                latex = " ".join(map(self._latex, words))
                latex = re.sub(r" (?=[_^)\],])|(?<=[(\[]) ", "", latex)
                latex = _SECOND_SCRIPT.sub(r"\1{}", latex)
                body = latex.rstrip(".,;:?")
                yield from (formula(body), Span(latex[len(body) :] + " "))
                continue
            for word in words:
                for font, glyphs in groupby(word, lambda glyph: glyph.font):
                    text = UNREADABLE.sub("", _chars(list(glyphs)))
                    yield Span(text, font.bold, font.italic, font.fixed)
                yield Span(" ")

    def _find_maths(self) -> list[bool]:
        """A run of words with no prose in it is mathematics if any of them surely is."""
        found: list[bool] = []
        for prose, run in groupby(self._words, self._is_prose):
            words = list(run)
            sure = not prose and any(self._is_sign(glyph) for word in words for glyph in word)
            found.extend([sure] * len(words))
        return found

    def _is_prose(self, word: list[Glyph]) -> bool:
        level = "".join(" " if g.font.maths or self._script(g) else g.char for g in word)
        if any(glyph.font.fixed for glyph in word) or level in ("a", "A", "I", "–", "—"):
            return not word[0].font.italic or word[0].font.fixed
        runs = re.findall(r"[A-Za-zÀ-ɏЀ-\u1fff\u2e80-\ufdff]{2,}", level)
        applied = re.match(r"\w+\(", level) and any(map(self._is_sign, word))
        return not applied and any(not FUNCTION.fullmatch(run) for run in runs)

    def _is_sign(self, glyph: Glyph) -> bool:
        return glyph.font.maths or bool(self._script(glyph) or _SIGN.match(glyph.char))

    def _script(self, glyph: Glyph) -> str:
        rise = (self._baseline - glyph.baseline) / self._size
        if glyph.size > 0.88 * self._size or abs(rise) < 0.08:
            return ""
        return "^" if rise > 0 else "_"

    def _is_off_the_line(self, glyph: Glyph) -> bool:
        allowed = 0.7 if self._script(glyph) else 0.25
        return abs(glyph.baseline - self._baseline) > allowed * self._size

    def _is_stacked(self, first: Glyph, second: Glyph) -> bool:
        overlaps = second.left < first.left + 0.25 * (first.right - first.left)
        numerator = self._script(first) == "^" and self._script(second) == "_"
        return overlaps and (numerator or abs(first.baseline - second.baseline) > 0.5 * self._size)

    def _latex(self, word: list[Glyph]) -> str:
        latex = ""
        for script, run in groupby(word, self._script):
            text = "".join(
                f"{g.font.capitals}{{{g.char}}}"
                if g.font.capitals and "A" <= g.char <= "Z"
                else symbols(g.char)
                for g in run
            )
            text = re.sub(rf"(?<![\\a-z])({FUNCTION.pattern})(?![a-z])", r"\\\1 ", text)
            latex += f"{script}{{{text}}}" if script else text
        return latex


def with_signs_joined(text: str) -> str:
    """TeX draws ≠ as a stroke and then =, and a long arrow as a dash and then its head."""
    text = re.sub(r"\u0338 ?([=∈⊂⊆≡∼<>≤≥])", "\\1\u0338", text)
    return re.sub(r"(↦)[-−]?→|(←)[-−](?= )|(?<= )[-−](→)", r"\1\2\3", text)


def _chars(glyphs: list[Glyph]) -> str:
    return "".join(glyph.char for glyph in glyphs)


def _readable(glyphs: list[Glyph]) -> str:
    return UNREADABLE.sub("", "".join(g.char for g in glyphs if not g.font.huge or g.char in "∑∏∫"))


def _with_accents_joined(glyphs: list[Glyph]) -> Iterator[Glyph]:
    """Older TeX draws é as an accent and then a letter beneath it."""
    for glyph, following in zip(glyphs, [*glyphs[1:], None], strict=True):
        if glyph.char in _ACCENTS and following and following.left < glyph.right:
            letter = following.char.replace("ı", "i") + _ACCENTS[glyph.char]
            if len(composed := unicodedata.normalize("NFC", letter)) == 1:
                following.char, following.after_space = composed, glyph.after_space
                continue
        yield glyph
