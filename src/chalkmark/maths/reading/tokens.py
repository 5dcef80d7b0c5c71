"""The pieces that text is cut into."""

from dataclasses import dataclass
from typing import Literal

from chalkmark.maths.reading.vocabulary import CLOSERS, OPENERS, OPERATORS

Kind = Literal[
    "number", "letters", "symbol", "function", "unit", "noun", "word", "sign", "begin", "end",
    "break", "unknown",
]  # fmt: skip
Mode = Literal["prose", "maths", "text"]
"""Where a token stood: in running text, between maths delimiters, or inside `\\text{}`."""


@dataclass(slots=True)
class Token:
    kind: Kind
    text: str
    start: int
    end: int
    spaced: bool = False
    """Whether a space comes before it."""
    mode: Mode = "prose"
    is_cross: bool = False
    """A product written with ×, which between vectors is not the dot product."""

    def is_sign(self, *texts: str) -> bool:
        return self.kind == "sign" and self.text in texts

    def become(self, kind: Kind, text: str | None = None) -> "Token":
        text = self.text if text is None else text
        return Token(kind, text, self.start, self.end, self.spaced, self.mode)

    @property
    def is_operator(self) -> bool:
        return self.kind == "sign" and self.text in OPERATORS

    @property
    def opens(self) -> bool:
        return self.kind == "begin" or (self.kind == "sign" and self.text in OPENERS)

    @property
    def closes(self) -> bool:
        return self.kind == "end" or (self.kind == "sign" and self.text in CLOSERS)

    @property
    def starts_operand(self) -> bool:
        return (
            self.kind in ("number", "symbol", "function")
            or self.opens
            or self.is_sign(*_OPERAND_SIGNS)
        )

    @property
    def ends_operand(self) -> bool:
        return (
            self.kind in ("number", "symbol", "unit", "noun")
            or self.closes
            or self.is_sign("!", "'", "∞", "|")
        )


_OPERAND_SIGNS = ("√", "∛", "frac", "binom", "bar", "dot", "ddot", "∫", "∬", "∑", "∏", "lim", "∞")
EDGE = Token("break", "", 0, 0, spaced=True)
"""Stands for whatever lies before the first token or after the last."""


def at(tokens: list[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else EDGE


def closing_index(tokens: list[Token], opening: int) -> int | None:
    """Where the bracket at `opening` closes. Any kind closes any other, as in `[0, 1)`."""
    depth = 0
    for index in range(opening, len(tokens)):
        depth += tokens[index].opens - tokens[index].closes
        if depth == 0:
            return index
    return None
