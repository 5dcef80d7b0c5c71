"""Gives words their part in the mathematics around them: as signs, counted nouns or names."""

from chalkmark.maths.reading import vocabulary as known
from chalkmark.maths.reading.tokens import Token, at, closing_index

_LONGEST_NOUN = 4


def absorb_words(tokens: list[Token]) -> list[Token]:
    for rewrite in (_hyphens, _spoken_calculus, _spoken_signs, _nouns, _names, _asides):
        tokens = rewrite(tokens)
    return tokens


def _is_plain_word(token: Token) -> bool:
    return token.kind == "word" and token.text.lower() not in known.SMALL_WORDS


def _hyphens(tokens: list[Token]) -> list[Token]:
    """Punctuation that looks like a sign: `x-axis`, `James'` and `Done!`; `\\tan` as a word."""
    kept = []
    for index, token in enumerate(tokens):
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        tight = not token.spaced and not after.spaced
        if token.is_sign("-") and tight and after.kind == "word" and not before.is_operator:
            continue
        if token.kind == "function" and after.kind == "word":
            token = token.become("word")
        if not (token.is_sign("'", "!") and before.kind in ("word", "break")):
            kept.append(token)
    return kept


def _spoken_calculus(tokens: list[Token]) -> list[Token]:
    """`the integral from 0 to 1 of …`, `the limit as x → 0 of …` and `[…] from 0 to 1`."""
    kept: list[Token] = []
    expected: set[str] = set()
    for index, token in enumerate(tokens):
        word = token.text.lower() if token.kind == "word" else ""
        after, before = at(tokens, index + 1), at(kept, len(kept) - 1)
        if word in ("integral", "integrate") and _begins_integral(tokens, index + 1):
            token = token.become("sign", "∫")
        elif word == "limit" and after.text == "as":
            token = token.become("sign", "lim")
        if token.is_sign("∫", "]", "lim"):
            expected = {"as", "of"} if token.text == "lim" else {"of", "from"}
        elif word in expected and (after.starts_operand or after.is_sign("-")):
            expected = (expected - {word}) | ({"to"} if word == "from" else set())
            if word in ("from", "to"):
                kept.append(token.become("sign", word))
            continue
        elif word or (token.kind == "break" and not before.is_sign("∫")):
            expected = set()
        kept.append(token)
    return kept


def _begins_integral(tokens: list[Token], index: int) -> bool:
    """Whether a whole integrand follows, with its differential."""
    for position in range(index, len(tokens)):
        token = tokens[position]
        if token.is_sign("∫", "=") or (
            token.kind == "word" and token.text not in ("of", "from", "to")
        ):
            return False
        if token.text == "d" and at(tokens, position + 1).kind == "symbol":
            return True
    return False


def _spoken_signs(tokens: list[Token]) -> list[Token]:
    kept: list[Token] = []
    index = 0
    while index < len(tokens):
        token, before = tokens[index], at(kept, len(kept) - 1)
        sign, length = _sign_at(tokens, index, before) if before.ends_operand else ("", 1)
        if sign:
            kept.append(token.become("sign", sign))
        elif before.ends_operand and token.text in known.POWER_WORDS:
            kept += [
                token.become("sign", "^"),
                token.become("number", known.POWER_WORDS[token.text]),
            ]
        else:
            kept.append(token)
        index += length
    return kept


def _sign_at(tokens: list[Token], index: int, before: Token) -> tuple[str, int]:
    token, after = tokens[index], at(tokens, index + 1)
    if token.kind == "symbol":
        between_numbers = before.kind != "symbol" and after.kind == "number"
        is_times = token.text == "x" and between_numbers and token.spaced == after.spaced
        return (
            "*" if is_times else "∪" if token.text == "U" and before.closes and after.opens else "",
            1,
        )
    if token.kind != "word":
        return "", 1
    if token.text == "in" and before.kind == "symbol" and after.is_sign("(", "[", "{", "{{"):
        return "∈", 1
    is_share = before.text == "%" or before.is_sign("}") or at(tokens, index - 2).is_sign("/")
    if token.text == "of" and is_share and after.kind == "number":
        return "*", 1
    if token.text == "over" and before.kind == "unit":
        return "", 1  # “Slows to 10 m/s over 100 m” is not a quotient.
    for phrase, sign in known.PHRASES.items():
        following = at(tokens, index + len(phrase))
        spoken = tuple(each.text for each in tokens[index : index + len(phrase)])
        if spoken == phrase and (following.starts_operand or following.is_sign("-")):
            return sign, len(phrase)
    return "", 1


def _nouns(tokens: list[Token]) -> list[Token]:
    """In `3 boxes × 4 pens per box = 12`, the words only say what is counted."""
    kept: list[Token] = []
    index = 0
    while index < len(tokens):
        token, before = tokens[index], at(kept, len(kept) - 1)
        counted = before.kind in ("number", "unit") or (before.closes and token.mode == "text")
        end = _noun_end(tokens, index) if counted else index
        if before.kind == "number" and token.text in known.SCALE_WORDS:
            kept.append(token.become("noun"))
        elif end > index and _goes_on(at(tokens, end), at(tokens, end + 1)):
            text = " ".join(each.text for each in tokens[index:end])
            kept.append(Token("noun", text, token.start, tokens[end - 1].end, True, token.mode))
            index = end - 1
        else:
            kept.append(token)
        index += 1
    return kept


def _goes_on(token: Token, after: Token) -> bool:
    is_dash = token.is_sign("-") and after.kind == "word"
    return (token.is_operator and not is_dash) or token.is_sign(")", "}")


def _noun_end(tokens: list[Token], start: int) -> int:
    index = start
    while index - start < _LONGEST_NOUN:
        token, after = at(tokens, index), at(tokens, index + 1)
        is_per = token.is_sign("/") or token.text == "per"
        if is_per and (after.kind == "word" or (after.kind == "unit" and index > start)):
            index += 2
        elif _is_plain_word(token) and token.text not in ("mod", "modulo", "remainder", "choose"):
            index += 1
        else:
            break
    return index


def _names(tokens: list[Token]) -> list[Token]:
    """Words beside a sign name a quantity, as in `total cost = price × 3`."""
    kept: list[Token] = []
    index = 0
    while index < len(tokens):
        end = index
        while _is_plain_word(at(tokens, end)):
            end += 1
        if end == index:
            kept.append(tokens[index])
            index += 1
            continue
        before, after, first = at(kept, len(kept) - 1), at(tokens, end), tokens[index]
        is_negative = after.is_sign("-", "±") and not at(tokens, end + 1).spaced
        if (before.is_operator and len(kept) > 1) or (after.is_operator and not is_negative):
            if before.ends_operand:
                kept.append(first.become("break", " "))
            text = " ".join(each.text for each in tokens[index:end])
            kept.append(Token("symbol", text, first.start, tokens[end - 1].end, True, first.mode))
        else:
            kept += tokens[index:end]
        index = end
    return kept


def _asides(tokens: list[Token]) -> list[Token]:
    """Brackets that hold words or an equation are punctuation, as in `x = 2 (since x > 0)`."""
    tokens = list(tokens)
    for index, token in enumerate(tokens):
        if token.is_sign("(", "[") and (end := closing_index(tokens, index)) is not None:
            inside = tokens[index + 1 : end]
            is_label = _is_label(tokens, index, end)
            before = at(tokens, index - 1)
            if before.is_sign("_") or (before.kind, before.text) == ("function", "not"):
                continue
            if is_label or any(each.kind == "word" or _relates(inside, each) for each in inside):
                tokens[index], tokens[end] = token.become("break"), tokens[end].become("break")
                if is_label:
                    tokens[index + 1] = inside[0].become("word")
    return tokens


def _relates(inside: list[Token], token: Token) -> bool:
    return token.is_sign("=", "≈", "<", ">", "≤", "≥", "≠") and not any(
        each.is_sign("∑", "∏", "|") for each in inside
    )


def _is_label(tokens: list[Token], start: int, end: int) -> bool:
    """The `(1)` that numbers an equation, or the `(a)` that heads a part."""
    if end != start + 2 or len(tokens[start + 1].text) != 1 or len(tokens) == 3:
        return False
    before, after = at(tokens, start - 1), at(tokens, end + 1)
    is_last = after.kind in ("break", "word") or after.is_sign(",")
    trails = tokens[start].spaced and is_last and before.ends_operand
    heads = before.kind in ("break", "word") and after.spaced and not after.is_operator
    return (trails and tokens[start + 1].kind == "number") or heads
