"""Decides what each run of letters is: a word, a unit, a function, or a product of variables."""

import re

from chalkmark.maths.reading import vocabulary as known
from chalkmark.maths.reading.notation import Choices, Notation
from chalkmark.maths.reading.tokens import Token, at, closing_index
from chalkmark.maths.units import is_unit

_EMBEDDED = sorted(
    (
        name
        for name in (*known.FUNCTIONS, *known.GREEK)
        if (len(name) > 2 or name in ("ln", "pi", "mu"))
        and known.FUNCTIONS.get(name) not in known.NEEDS_BRACKETS
    ),
    key=lambda name: (-len(name), name),
)
_PIECES = re.compile("|".join([*_EMBEDDED, "."]))
_BOUNDS = re.compile(r"∫ _ (?:\{[^{}]*\}|\S+) \^ \{[^{}]*\}$")
_LOOKS_LIKE_MATHS = frozenset(
    [
        "cost",
        "costs",
        "cosine",
        "sine",
        "since",
        "sing",
        "sink",
        "using",
        "basin",
        "stand",
        "tank",
        "tanks",
        "logs",
        "sect",
        "pie",
        "pin",
        "pins",
        "pig",
        "pit",
        "pipe",
        "much",
        "must",
        "mud",
        "mug",
        "meta",
        "metal",
        "chip",
        "chin",
        "ranks",
        "exps",
        "tabs",
        "labs",
        "cots",
        "pile",
        "pink",
        "pick",
        "pies",
        "pigs",
        "spin",
        "epic",
        "inch",
    ]
)


def classify(tokens: list[Token], notation: Notation, choices: Choices) -> list[Token]:
    tokens = _join_units(tokens)
    done: list[Token] = []
    index = 0
    while index < len(tokens):
        token, before = tokens[index], at(done, len(done) - 1)
        if token.is_sign("_") and before.kind in ("symbol", "word") and before.text != "int":
            index = _attach_subscript(tokens, index, done)
            continue
        if _is_index(token, before, tokens, index) and choices.take("digit", True):
            done[-1] = _extended(before, f"_{token.text}", token.end)
        elif _reads_as_unit(tokens, index, done, notation, choices):
            done.append(token.become("unit"))
        elif token.kind == "letters":
            done.extend(_Run(tokens, index, before, notation).tokens())
        else:
            done.append(token)
        index += 1
    return _join_differences(done)


def _extended(token: Token, suffix: str, end: int) -> Token:
    return Token("symbol", token.text + suffix, token.start, end, token.spaced, token.mode)


def _join_units(tokens: list[Token]) -> list[Token]:
    """Make one token of `^\\circ`, `°C`, `μF` and `kΩ`, and a slash of `per`."""
    joined: list[Token] = []
    for index, token in enumerate(tokens):
        last = [each.text for each in joined[-3:]]
        if (
            token.text == "per"
            and last
            and is_unit(last[-1])
            and is_unit(at(tokens, index + 1).text)
        ):
            token = token.become("sign", "/")
        if token.is_sign("°") and last[-1:] == ["^"]:
            joined[-1] = token
        elif token.is_sign("}") and last == ["^", "{", "°"]:
            joined[-3:] = [joined[-1]]
        elif token.is_sign("°") and token.end - token.start == len("\\circ") and last[-1:] != ["{"]:
            joined.append(token.become("unknown", "∘"))
        elif last and _is_split_unit(joined, token):
            first = joined.pop()
            text = first.text + token.text
            joined.append(Token("letters", text, first.start, token.end, first.spaced, token.mode))
        else:
            joined.append(token)
    return joined


def _is_split_unit(joined: list[Token], token: Token) -> bool:
    first = joined[-1]
    if first.text == "°":
        return token.text in ("C", "F")
    after_number = at(joined, len(joined) - 2).kind == "number"
    is_pair = first.text == "μ" or token.text == "Ω"
    return after_number and is_pair and not token.spaced and is_unit(first.text + token.text)


def _join_differences(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        before = at(joined, len(joined) - 1)
        is_delta = before.text == "Δ" or (before.text == "δ" and before.end - before.start == 5)
        if is_delta and before.kind == token.kind == "symbol":
            joined[-1] = _extended(before.become("symbol", "Δ"), token.text, token.end)
        else:
            joined.append(token)
    return joined


def _attach_subscript(tokens: list[Token], index: int, done: list[Token]) -> int:
    """Fold the subscript at `index` into the symbol before it, and return where it ends."""
    first = at(tokens, index + 1)
    end = closing_index(tokens, index + 1) if first.opens else None
    if end is not None:
        label = "".join(token.text for token in tokens[index + 2 : end])
    elif first.kind in ("number", "letters", "symbol"):
        end, label = index + 1, first.text
        whole = first.mode == "text" or (first.mode == "prose" and label.islower())
        if first.kind == "letters" and len(label) > 1 and not whole:
            tokens[end] = Token("letters", label[1:], first.start + 1, first.end, mode="maths")
            done[-1] = _extended(done[-1], f"_{label[0]}", first.start + 1)
            return end
    else:
        done.append(tokens[index])
        return index + 1
    done[-1] = _extended(done[-1], f"_{label}", tokens[end].end)
    return end + 1


def _is_index(token: Token, before: Token, tokens: list[Token], index: int) -> bool:
    """Whether this is the 1 of `m1`."""
    if token.kind != "number" or token.spaced or before.kind != "symbol" or "_" in before.text:
        return False
    is_times = before.text == "x" and at(tokens, index - 2).kind == "number"
    is_short = token.text.isdigit() and len(token.text) <= 2
    adjacent = before.end == token.start
    return is_short and adjacent and before.text != "π" and not (is_times and len(token.text) > 1)


def _reads_as_unit(
    tokens: list[Token], index: int, done: list[Token], notation: Notation, choices: Choices
) -> bool:
    token, after = tokens[index], at(tokens, index + 1)
    if token.is_sign("%", "°"):
        return True
    if token.kind not in ("letters", "symbol") or not is_unit(token.text) or after.is_sign("_"):
        return False
    if _continues_unit(done, token):
        return len(token.text) > 1 or token.text not in notation.variables or token.text in "smK"
    before = at(done, len(done) - 1)
    if not (before.kind == "number" or before.closes or before.text in ("π", "c")):
        return False
    if before.text == "}" and _BOUNDS.search(" ".join(each.text for each in done[-16:])):
        return False
    if at(done, len(done) - 2).is_sign("^") and at(done, len(done) - 4).is_sign("_"):
        return False
    if token.text in known.FUNCTIONS and (after.starts_operand or after.is_sign("^")):
        return False
    if token.text in known.FUNCTIONS and after.kind == "letters" and len(after.text) == 1:
        return False
    if after.kind == "number" and not after.spaced:
        return False
    if token.mode == "text" or len(token.text) > 2 or token.text[0] == "°":
        return True
    return _short_unit(token, before, after, notation, choices)


def _short_unit(
    token: Token, before: Token, after: Token, notation: Notation, choices: Choices
) -> bool:
    """`5 m` or `3mg`, which could as well be products."""
    in_use = set(token.text) <= notation.variables
    if not notation.physical:
        if token.mode == "maths" or not token.spaced or before.kind != "number":
            return token.text in ("cm", "km", "kg", "mm") and not in_use
        return not in_use and not notation.bare and (len(token.text) > 1 or token.text in "mgsL")
    followed = after.starts_operand and not after.spaced
    spaced = token.spaced and not followed
    likely = spaced or (before.kind == "number" and not in_use and not followed)
    return choices.take("unit", likely)


def _continues_unit(done: list[Token], token: Token) -> bool:
    """Whether `done` ends in a unit and then only a power, a slash or a dot."""
    index = len(done) - 1
    if at(done, index).is_sign("(") and at(done, index - 1).is_sign("/"):
        index -= 1
    joined = at(done, index).is_sign("/", "*")
    index -= joined
    caret = next((back for back in range(1, 5) if at(done, index - back).is_sign("^")), None)
    if caret and at(done, index).kind != "unit" and not at(done, index).is_operator:
        inside = done[index - caret + 1 : index + 1]
        if all(each.kind == "number" or each.is_sign("{", "}", "-", "(", ")") for each in inside):
            index -= caret + 1
    last = at(done, index)
    is_word = len(token.text) > 3 and not joined
    return last.kind in ("unit", "noun") and last.text not in ("%", "°") and not is_word


class _Run:
    """One run of letters, with its neighbours."""

    def __init__(self, tokens: list[Token], index: int, before: Token, notation: Notation) -> None:
        self.token, self.text = tokens[index], tokens[index].text
        self.before, self.after = before, at(tokens, index + 1)
        self.beyond = at(tokens, index + 2)
        self.notation = notation
        end = closing_index(tokens, index + 1) if self.text == "int" else None
        self.is_listed = any(each.is_sign(",") for each in tokens[index : end or index])
        """Whether this is the `int` of `int(f, x)`."""

    def tokens(self) -> list[Token]:
        token, text = self.token, self.text
        if text in self.notation.names and (self._touches_maths() or not self._is_small_word()):
            return [token.become("symbol")]
        if text == "sum" and self.after.is_sign("_"):
            return [token.become("sign", "∑")]
        if text == "int" and self.notation.bare and self.is_listed:
            return [token.become("function", "integral")]
        if function := known.FUNCTIONS.get(text) or known.FUNCTIONS.get(text.lower()):
            if self._has_argument(function):
                return [token.become("function", function)]
            if len(text) > 2:
                return [token.become("word")]
        if text in known.SPELLED_SIGNS:
            return [token.become("sign", known.SPELLED_SIGNS[text])]
        if text in known.GREEK and (self._touches_maths() or not self._next_is_word()):
            return [token.become("symbol", known.GREEK[text])]
        return [token.become("word")] if self._is_word() else self._split()

    def _has_argument(self, function: str) -> bool:
        after = self.after
        if function in ("sum", "product", "integral", "limit", "not") and not self.notation.bare:
            return False
        if function == "trace" and after.text.isupper():
            return True
        if self.text in ("arg", "Arg", "Re", "Im", "conj", "sgn") and after.text in ("z", "w"):
            return True
        if function in known.NEEDS_BRACKETS or len(self.text) == 2 != len(function):
            return after.is_sign("(") and (not after.spaced or self.token.mode != "prose")
        if after.kind == "letters":
            return len(after.text) == 1 or not _is_english(after.text)
        return after.starts_operand or after.is_sign("^", "_", "|")

    def _is_small_word(self) -> bool:
        return self.text.lower() in known.SMALL_WORDS and not self.text[1:].isupper()

    def _next_is_word(self) -> bool:
        after = self.after
        return after.kind == "word" or (after.kind == "letters" and _is_english(after.text))

    def _glued(self) -> bool:
        """Written hard against other mathematics, as in `2as` or `at^2`."""
        before, after = self.before, self.after
        on_left = not self.token.spaced and (before.ends_operand or before.is_operator)
        on_right = after.is_operator or after.is_sign("_", "'") or after.kind == "symbol"
        return on_left or (on_right and not after.spaced)

    def _touches_maths(self) -> bool:
        leads = self.after.is_operator and (self.beyond.spaced or not self.after.is_sign("-"))
        return self._glued() or self.before.is_operator or self.before.kind == "function" or leads

    def _is_word(self) -> bool:
        text, mode = self.text, self.token.mode
        if len(text) == 1:
            return self._is_article()
        if text in ("or", "and") or not text.isascii():
            return True
        if mode == "text" or (mode == "prose" and len(text) > 2 and is_unit(text)):
            return text not in ("dx", "dt")
        if self._is_small_word():
            if mode == "maths":
                return len(text) > 2 and not self._glued()
            return len(text) > 2 or not (self._glued() or self.before.is_operator)
        if _is_english(text):
            squeezed = self._glued() or self.before.kind == "function"
            trig = text[:3] in ("sin", "cos", "tan") and len(text) == 4 and squeezed
            return not trig and not (mode == "maths" and len(text) < 5)
        return not (mode == "maths" or self.notation.bare or self._is_product())

    def _is_product(self) -> bool:
        text = self.text
        if set(text) <= self.notation.variables or text.isupper() or self._glued():
            return True
        if self.after.text in ("sin", "cos", "tan", "ln") and not re.search("[aeiou]", text):
            return True
        is_apart = not self._touches_maths() and self.notation.variables.isdisjoint(text)
        if (
            len(text) == 3
            and text.islower()
            and (re.search("[aeiou]", text[1:]) or (is_apart and len(_PIECES.findall(text)) == 3))
        ):
            return False
        beside = self.before.ends_operand or self.before.opens or self.after.opens
        return self._touches_maths() or beside or len(_PIECES.findall(text)) < len(text)

    def _is_article(self) -> bool:
        if self.text not in ("a", "A", "I") or self.token.mode == "maths":
            return False
        if self._is_before_signed_quantity() or self._touches_maths():
            return self._is_before_signed_quantity()
        if self.after.kind == "number" or self.after.text == "$":
            return self.after.spaced
        if self.after.kind not in ("letters", "word") or self.notation.bare:
            return False
        follows = self.after.text in ("is", "and", "has", "or", "by", "with", "for", "to")
        return len(self.after.text) > 1 and not follows and not self.before.ends_operand

    def _is_before_signed_quantity(self) -> bool:
        """As in “from a -4 nC charge”."""
        is_signed = self.after.is_sign("-", "+") and self.after.spaced and not self.beyond.spaced
        is_in_prose = self.notation.physical and self.before.kind in ("word", "break")
        return is_signed and is_in_prose and self.beyond.kind == "number"

    def _split(self) -> list[Token]:
        token, pieces = self.token, []
        for match in _PIECES.finditer(self.text):
            start, text = token.start + match.start(), match[0]
            end = min(start + len(text), token.end)
            piece = Token("symbol", known.GREEK.get(text, text), start, end, mode=token.mode)
            is_function = text in known.FUNCTIONS
            pieces.append(piece.become("function", known.FUNCTIONS[text]) if is_function else piece)
        pieces[0].spaced = token.spaced
        return pieces


def _is_english(text: str) -> bool:
    if text.lower() in known.SMALL_WORDS or text.lower() in _LOOKS_LIKE_MATHS:
        return len(text) > 1 and not text[1:].isupper()
    pieces = _PIECES.findall(text)
    loose = "".join(piece for piece in pieces if len(piece) == 1)
    if len(pieces) < len(text) and len(loose) <= 3 and not re.search("[eiou]|a..|.a.", loose):
        return False
    return (
        len(text) > 3
        and text[1:].islower()
        and bool(re.search("[aeiouy]", text[1:-1] + text[-1].strip("y")))
    )
