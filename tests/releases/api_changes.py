"""The changes between two OpenAPI documents that would break a program written for the first."""

from itertools import product

_LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")


def api_breaks(old, new):
    requests, responses = (_Comparison(old, new, is_input=each) for each in (True, False))
    return [
        f"{method.upper()} {path}: {fault}"
        for path, operations in old["paths"].items()
        for method, was in operations.items()
        for fault in _operation(was, new["paths"].get(path, {}).get(method), requests, responses)
    ]


def _operation(old, new, requests, responses):
    if new is None:
        yield "is gone"
        return
    if new.get("security") and not old.get("security"):
        yield "now needs a sign-in"
    yield from requests.schemas(_inputs(old), _inputs(new), "request")
    for status, response in old["responses"].items():
        if not status.startswith("2"):
            continue
        if status not in new["responses"]:
            yield f"no longer answers {status}"
            continue
        was, now = _contents(response), _contents(new["responses"][status])
        yield from responses.schemas(was, now, "response")


def _inputs(operation):
    """Parameters and body, as the fields of one object."""
    fields = {f"{each['in']} {each['name']}": each for each in operation.get("parameters", [])}
    if body := operation.get("requestBody"):
        fields["body"] = body | {"schema": _contents(body)}
    return {
        "type": "object",
        "properties": {name: each["schema"] for name, each in fields.items()},
        "required": [name for name, each in fields.items() if each.get("required")],
    }


def _contents(message):
    kinds = {kind: each.get("schema", {}) for kind, each in message.get("content", {}).items()}
    return {"type": "object", "properties": kinds}


class _Comparison:
    """An input may come to accept more. An output may gain fields and choices, but no type."""

    def __init__(self, old, new, *, is_input):
        self._old, self._new, self._is_input = old, new, is_input

    def schemas(self, old, new, at, within=()):
        olds, news = _alternatives(old, self._old), _alternatives(new, self._new)
        sent, understood = (olds, news) if self._is_input else (news, olds)
        for one in sent:
            pairs = product([one], understood) if self._is_input else product(understood, [one])
            alike = [list(self._alike(*pair, at, within)) for pair in pairs if self._fits(*pair)]
            yield from min(alike, key=len, default=[f"{at} has changed its type"])

    def _fits(self, old, new):
        sent, understood = (old, new) if self._is_input else (new, old)
        kinds = sent.get("type"), understood.get("type")
        return kinds[1] in (None, kinds[0]) or kinds == ("integer", "number")

    def _alike(self, old, new, at, within):
        if (pair := (id(old), id(new))) in within:  # A schema may hold itself.
            return
        within = (*within, pair)
        yield from (self._narrowings if self._is_input else self._loosenings)(old, new, at)
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.schemas(field, new["properties"][name], f"{at}.{name}", within)
            elif "type" in new:
                yield f"{at}.{name} is gone"
        for was, now in zip(_members(old), _members(new), strict=False):
            yield from self.schemas(was, now, f"{at}[]", within)

    def _narrowings(self, old, new, at):
        for name in sorted(set(new.get("required", [])) - set(old.get("required", []))):
            yield f"{at}.{name} is now required"
        if (choices := _choices(new)) and not (_choices(old) and _choices(old) <= choices):
            yield f"{at} has fewer choices"
        for key in ("format", "pattern"):
            if new.get(key) not in (None, old.get(key)):
                yield f"{at} has another {key}"
        for bounds, looser in ((_LOWER_BOUNDS, min), (_UPPER_BOUNDS, max)):
            for key in (each for each in bounds if each in new):
                if key not in old or looser(old[key], new[key]) != new[key]:
                    yield f"{at} has a stricter {key}"

    def _loosenings(self, old, new, at):
        for name in old.get("required", []):
            if name in new.get("properties", {}) and name not in new.get("required", []):
                yield f"{at}.{name} may now be missing"
        if (choices := _choices(new)) and not _choices(old) <= choices:
            yield f"{at} has fewer choices"
        if old.get("format") not in (None, new.get("format")):
            yield f"{at} has another format"


def _alternatives(schema, document):
    if "$ref" in schema:
        named = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        return _alternatives(named, document)
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return [each for option in options for each in _alternatives(option, document)]
    return [schema]


def _members(schema):
    """The schemas of a list's items, or of a mapping's values."""
    members = [
        schema.get("items"),
        schema.get("additionalProperties"),
        *schema.get("prefixItems", []),
        *schema.get("patternProperties", {}).values(),
    ]
    return [each for each in members if isinstance(each, dict)]


def _choices(schema):
    return {schema["const"]} if "const" in schema else set(schema.get("enum", []))
