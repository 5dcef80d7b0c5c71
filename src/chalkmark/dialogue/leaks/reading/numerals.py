"""Numbers in English words, rewritten in digits."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = (
    "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_VALUES = {
    **{word: value for value, word in enumerate(_SMALL.split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), start=2)},
    "nought": 0,
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
ORDINALS = {word: value for value, word in enumerate(_ORDINALS.split(), start=3)}
_PARTS = {
    **ORDINALS,
    **{word[:-1] + "ieth": 10 * value for value, word in enumerate(_TENS.split(), start=2)},
    **{word + "th": value for word, value in _SCALES.items()},
    "half": 2,
    "halve": 2,
    "quarter": 4,
}


def _any_of(*words: str) -> str:
    return rf"(?:{'|'.join(sorted(words, key=len, reverse=True))})"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_DIGIT = _any_of(*_SMALL.split()[:10], "oh", "nought") + r"\b"
_TEN, _SCALE = _any_of(*_TENS.split()), _any_of(*_SCALES) + r"\b"
_GROUP = rf"(?:{_TEN}[ -]{_DIGIT}|{_any_of(*_VALUES)}\b)"
_CARDINAL = _pattern(
    rf"\b(?:{_GROUP}|a(?= {_SCALE}))"
    rf"(?:[ -]{_SCALE}(?:(?: and)? {_GROUP})?)*"
)
_DECIMAL = _pattern(rf"\b(?:({_CARDINAL.pattern}) |(?<=is ))point((?: {_DIGIT})+| {_GROUP})")
_YEAR = _pattern(rf"\b((?:{_any_of(*_SMALL.split()[11:])}|twenty)) (?={_TEN}|\w+teen)({_GROUP})")
_DIGIT_BY_DIGIT = _pattern(rf"\b{_DIGIT}(?:[ -]{_DIGIT})+")
_FRACTION = _pattern(
    rf"\b(?:(\d+) and )?(\d+|an?|one)[ -](?:({_TEN})-)?({_any_of(*_PARTS)})s?\b"
    r"(?! (?:step|way|term|equation|time|method|option|hint|try|attempt|power|derivative)\b)"
)
_HALF = _pattern(r"\b(is|equals|be|get|to|exactly|just|it's|that's) half\b(?= ?(?:[.,;!?]|$))")
_HALF_A = _pattern(r"\bhalf an? (?=[a-z])")
_SCALED = _pattern(rf"\b(\d+(?:\.\d+)?) ({_SCALE})")
# In "a similar one" and "one way", the word is no number.
_PRONOUN = _pattern(
    r"\b(?:this|that|which|each|another|similar|next|last|first|second|other|no|the|right|"
    r"correct|wrong|good|nice|easier|simpler|new|tricky|hard|tough|middle) $"
)
_DETERMINER = _pattern(
    r"(?:'s| (?:of|more(?! than)|way|at|by|side|thing|step|is to|can|another)\b|-[a-z])"
)


def in_digits(text: str) -> str:
    text = _DECIMAL.sub(_decimal, text)
    text = _DIGIT_BY_DIGIT.sub(lambda found: _digits(found[0]), text)
    text = _YEAR.sub(lambda found: f"{_value(found[1])}{_value(found[2])}", text)
    text = _CARDINAL.sub(_cardinal, text)
    text = _FRACTION.sub(_fraction, text)
    text = _HALF_A.sub("0.5 ", _HALF.sub(r"\1 1/2", text))
    return _SCALED.sub(lambda found: f"{float(found[1]) * _SCALES[found[2].lower()]:.12g}", text)


def _value(words: str) -> int:
    total = group = 0
    for word in re.findall(r"[a-z]+", words.lower()):
        if word not in _SCALES:
            group += _VALUES.get(word, 0)
        elif _SCALES[word] < 1000:
            group = (group or 1) * _SCALES[word]
        else:
            total, group = total + (group or 1) * _SCALES[word], 0
    return total + group


def _digits(words: str) -> str:
    return "".join(str(_value(word)) for word in re.split(r"[ -]", words.strip()))


def _decimal(found: re.Match[str]) -> str:
    places = found[2].strip()
    one_by_one = re.fullmatch(rf"(?:{_DIGIT} ?)+", places, re.IGNORECASE)
    return f"{_value(found[1] or '')}.{_digits(places) if one_by_one else _value(places)}"


def _cardinal(found: re.Match[str]) -> str:
    if found[0].lower() == "one":
        before = found.string[max(0, found.start() - 12) : found.start()]
        if _PRONOUN.search(before) or _DETERMINER.match(found.string, found.end()):
            return found[0]
    return str(_value(found[0]))


def _fraction(found: re.Match[str]) -> str:
    whole, top, tens, part = found.groups()
    bottom = _value(tens or "") + _PARTS[part.lower()]
    return f"{whole + ' ' if whole else ''}{top if top.isdigit() else 1}/{bottom}"
