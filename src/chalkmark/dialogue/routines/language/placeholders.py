"""Values in wording: `{name}` in prose, and `{{name}}` anywhere, mathematics and code included."""

import re
from collections.abc import Iterable, Iterator

from chalkmark.dialogue.routines.language.conditions import Values, look_up
from chalkmark.dialogue.sentences import LITERAL

_NAME = r"[^\W\d]\w*(?:\.\w+)*"
_DOUBLE = re.compile(rf"\{{\{{\s*(?P<double>{_NAME})\s*\}}\}}")
_ANY = re.compile(
    rf"(?P<literal>{LITERAL})|{_DOUBLE.pattern}|(?<![\w^}}])\{{(?P<single>{_NAME})\}}", re.DOTALL
)


def placeholders(wording: str) -> Iterator[str]:
    for found in _ANY.finditer(wording):
        if found["literal"]:
            yield from _DOUBLE.findall(found[0])
        else:
            yield found["double"] or found["single"]


def fill(wording: str, values: Values) -> str:
    """In one pass, so that a learner who types a placeholder does not get its value."""

    def replace(found: re.Match[str]) -> str:
        if found["literal"]:
            return _DOUBLE.sub(lambda inner: _shown(look_up(inner["double"], values)), found[0])
        return _shown(look_up(found["double"] or found["single"], values))

    return _ANY.sub(replace, wording).strip()


def fill_each(wordings: Iterable[str], values: Values) -> list[str]:
    """A wording that is only the placeholder of a list stands for all its items."""
    filled: list[str] = []
    for wording in wordings:
        value = look_up(wording.strip("{ }"), values) if _ANY.fullmatch(wording) else None
        filled += map(_shown, value) if isinstance(value, list) else [fill(wording, values)]
    return list(filter(None, filled))


def _shown(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_shown, value))
    return "" if value is None else str(value)
