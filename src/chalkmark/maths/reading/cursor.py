"""A position in a list of tokens, and the rules that the parts of the grammar share."""

from abc import ABC, abstractmethod

from chalkmark.maths.errors import LimitError, ReadError
from chalkmark.maths.limits import Limits
from chalkmark.maths.reading.notation import Choices, Notation
from chalkmark.maths.reading.tokens import EDGE, Token, at
from chalkmark.maths.tree import Expr, Op, Position

_SHOWN = {"{{": "{", "}}": "}", "frac": "\\frac"}


class Cursor(ABC):
    def __init__(
        self, tokens: list[Token], notation: Notation, choices: Choices, limits: Limits
    ) -> None:
        self.tokens = list(tokens)
        self.notation = notation
        self.choices = choices
        self.limits = limits
        self.index = 0
        self.depth = 0
        self.open_bars = 0
        self.open_integrals = 0
        self.in_row = False
        """Inside `[1 2; 3 4]`, where a space separates entries."""

    @abstractmethod
    def statement(self) -> Expr: ...
    @abstractmethod
    def sum(self) -> Expr: ...
    @abstractmethod
    def term(self) -> Expr: ...
    @abstractmethod
    def factor(self) -> Expr: ...
    @abstractmethod
    def atom(self) -> Expr: ...

    def peek(self, ahead: int = 0) -> Token:
        return at(self.tokens, self.index + ahead)

    def advance(self) -> Token:
        token = self.peek()
        self.index += 1
        return token

    def accept(self, *signs: str) -> str | None:
        return self.advance().text if self.peek().is_sign(*signs) else None

    def expect(self, *signs: str) -> str:
        if sign := self.accept(*signs):
            return sign
        raise self.error(f"“{_SHOWN.get(signs[0], signs[0])}” is missing")

    def error(self, problem: str = "") -> ReadError:
        token = self.peek()
        if token is EDGE:
            return ReadError(
                f"{problem or 'Something is missing'} at the end.", self.tokens[-1].end
            )
        shown = _SHOWN.get(token.text, token.text)
        message = f"{problem} before “{shown}”." if problem else f"“{shown}” was not expected here."
        return ReadError(message, token.start)

    def descend(self) -> None:
        self.depth += 1
        if self.depth > self.limits.nesting:
            raise LimitError(f"An expression may be nested at most {self.limits.nesting} deep.")

    def span_from(self, start: int) -> Position:
        return at(self.tokens, start).start, at(self.tokens, self.index - 1).end

    def node(self, name: str, start: int, *args: Expr) -> Op:
        return Op(name, args, self.span_from(start))

    def argument(self) -> Expr:
        """A LaTeX argument: a braced group, or one character as in `\\frac12`."""
        token = self.peek()
        if token.kind == "number" and len(token.text) > 1 and token.text[:2].isdigit():
            first = Token("number", token.text[0], token.start, token.start + 1)
            rest = Token("number", token.text[1:], token.start + 1, token.end)
            self.tokens[self.index : self.index + 1] = [first, rest]
        return self.script()

    def script(self) -> Expr:
        """What follows `^` or `_`: one signed atom, which nothing after it can join."""
        start = self.index
        self.descend()
        if self.accept("-"):
            inner: Expr = self.node("neg", start, self.script())
        elif self.accept("+"):
            inner = self.script()
        elif self.peek().kind == "symbol" and self.peek(1).is_sign("("):
            self.tokens[self.index + 1] = self.peek(1).become("sign")
            self.tokens[self.index + 1].spaced = True
            inner = self.atom()
        else:
            inner = self.atom()
        self.depth -= 1
        return inner
