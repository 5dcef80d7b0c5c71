"""The fields that people code, and the words that a sheet uses for their values."""

from chalkmark.reflection.codes import Signal, Stance
from chalkmark.reflection.tables import CodedReply

_YES_OR_NO = ("yes", "no")
FIELDS: dict[str, tuple[str, ...]] = {
    "stance": tuple(map(str, Stance)),
    "signal": tuple(map(str, Signal)),
    "coordination": _YES_OR_NO,
    "regulation": _YES_OR_NO,
    "drift": _YES_OR_NO,
    "action_item": _YES_OR_NO,
}


def codes_of(reply: CodedReply) -> dict[str, str]:
    values = {field: getattr(reply, field) for field in FIELDS}
    return {
        field: _YES_OR_NO[not value] if isinstance(value, bool) else str(value)
        for field, value in values.items()
    }
