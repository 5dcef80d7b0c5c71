"""Keeps the names, emails and ids of a class out of the text that a model is sent."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass


class Verbatim(str):
    """Course text, which is sent as it is: a student may be called Newton."""

    __slots__ = ()


@dataclass(frozen=True)
class Unrecorded:
    """Text that a model is sent, while the record of the call keeps `stand_in` in its place."""

    text: str
    stand_in: str


@dataclass(frozen=True)
class Person:
    name: str
    identifiers: tuple[str, ...] = ()


_MATHEMATICS = r"\$\$.+?\$\$|\$(?=\S)[^$\n]+(?<=\S)\$(?!\d)|\\\(.+?\\\)|\\\[.+?\\\]|\\[a-zA-Z]+"
_EMAIL = r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+"
_TOKEN = re.compile(rf"(?P<email>{_EMAIL})|{_MATHEMATICS}|(?P<word>\w+(?:[.-]\w+)*)", re.DOTALL)
_WORD = re.compile(r"[^\W\d_]{2,}")
_PLACEHOLDER = re.compile(r"\b(?:Name|Email|Id)\d+\b")
_UNSPACED_SCRIPT = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
# An operator counts only next to a number or a variable: "Zoe/Max" and "**Zoe**" are not sums.
_OPERATOR_BEFORE = re.compile(r"(?:\b\d+|\b[a-zθ]|\)) ?[-−=+*/^<>×·] ?$")
_OPERATOR_AFTER = re.compile(r"[(²]| ?[-−=+*/^<>×·] ?(?:[\d(]|[b-zθ]\b)")
_ARGUMENT_AFTER = re.compile(r" ?\(| (?:\d|[b-zα-ω]\b|theta|pi\b|of\b|value|and min|or min)")
_INTRODUCTION = re.compile(r"\b(?:i[’']?m|i am|name is|name[’']s|called|it[’']s) $", re.IGNORECASE)
_SENTENCE_START = re.compile(r"(?:^|[.?!\n])\s*$")
_OBJECT_AFTER = re.compile(r"(?i) (?:i|you|we|it|he|she|they|this|that|the|a|my|there)\b")
_FUNCTIONS = frozenset({"tan", "sin", "cos", "sec", "max", "min", "lim", "log", "sum", "mod", "pi"})
# Names that are everyday words too. In lower case they are taken to be the word.
_EVERYDAY = _FUNCTIONS | frozenset(
    re.findall(
        r"\w+",
        """an art ball bell bill black block brown can case chance chase day de do drew field
        fine frank go good grace grant gray green hall he hill hope joy king lane le lee light
        little long low ma man mark may mean miles moon new page park power price ray read rich
        rod rose short small so son spring stone strong student sun teacher test the to van wall
        watt way well west white will wood young you""",
    )
)


def _fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class Roster:
    """The people to hide. Looking a word up does not depend on the size of the class."""

    def __init__(self, people: Iterable[Person] = ()) -> None:
        self.names: dict[str, set[int]] = {}
        self.identifiers: set[str] = set()
        self.unspaced: set[str] = set()
        for index, person in enumerate(people):
            plain = [found for found in person.identifiers if found.isalpha()]
            for part in _WORD.findall(" ".join([person.name, *plain])):
                self.names.setdefault(_fold(part), set()).add(index)
                if _UNSPACED_SCRIPT.match(part):
                    self.unspaced.add(part)
            # A short id, such as 12, cannot be told from a number.
            self.identifiers.update(
                _fold(found)
                for found in person.identifiers
                if len(found) > 3 and found not in plain
            )

    def share_a_person(self, first: str, second: str) -> bool:
        return first != second and bool(self.names[first] & self.names.get(second, set()))


class Disguise:
    """Swaps people for placeholders in one call's text, and back again in its reply."""

    def __init__(self, roster: Roster | None, context: Mapping[str, object]) -> None:
        self._roster = roster
        self._course_text = _fold(" ".join(_verbatim_in(context))) if roster else ""
        self._placeholders: dict[str, str] = {}

    def hide(self, text: str) -> str:
        if (roster := self._roster) is None:
            return text
        text = _TOKEN.sub(lambda token: self._replace(roster, token), text)
        for name in roster.unspaced:
            if name in text:
                text = text.replace(name, f" {self._placeholder('Name', name)} ")
        return text

    def restore(self, text: str) -> str:
        originals = {placeholder: hidden for hidden, placeholder in self._placeholders.items()}
        return _PLACEHOLDER.sub(lambda found: originals.get(found[0], found[0]), text)

    def _placeholder(self, kind: str, original: str) -> str:
        return self._placeholders.setdefault(original, f"{kind}{len(self._placeholders) + 1}")

    def _replace(self, roster: Roster, token: re.Match[str]) -> str:
        if token["email"]:
            return self._placeholder("Email", token[0])
        if not token["word"]:
            return token[0]
        if _fold(token[0]) in roster.identifiers:
            in_a_sum = token[0].isdigit() and _in_a_formula(token.string, *token.span())
            return token[0] if in_a_sum else self._placeholder("Id", token[0])

        def replace_part(part: re.Match[str]) -> str:
            start, end = (token.start() + offset for offset in part.span())
            named = self._is_a_person(roster, token.string, start, end)
            return self._placeholder("Name", part[0]) if named else part[0]

        return _WORD.sub(replace_part, token[0])

    def _is_a_person(self, roster: Roster, text: str, start: int, end: int) -> bool:
        word = _fold(text[start:end])
        if word not in roster.names:
            return False
        before, after = text[max(0, start - 40) : start], text[end : end + 40]
        neighbours = re.findall(r"(\w+),?[ ._-]$", before) + re.findall(r"^,?[ ._-](\w+)", after)
        function = word in _FUNCTIONS and (before[-1:].isdigit() or _ARGUMENT_AFTER.match(after))
        if function or _in_a_formula(text, start, end):
            return False
        if any(roster.share_a_person(word, _fold(other)) for other in neighbours):
            return True
        if _INTRODUCTION.search(before) and (word not in _EVERYDAY or word in _FUNCTIONS):
            return True
        term = re.match(r"(?:[’']s)? \w{3,}", after)
        if term and word + _fold(term[0]) in self._course_text:  # As in "Taylor series".
            return False
        if word not in _EVERYDAY:
            return True
        opens_a_question = _SENTENCE_START.search(before) and _OBJECT_AFTER.match(after)
        return text[start].isupper() and not opens_a_question


def _in_a_formula(text: str, start: int, end: int) -> bool:
    before = text[max(0, start - 12) : start]
    return bool(_OPERATOR_BEFORE.search(before) or _OPERATOR_AFTER.match(text, end))


def _verbatim_in(value: object) -> Iterable[str]:
    if isinstance(value, Verbatim):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _verbatim_in(item)
