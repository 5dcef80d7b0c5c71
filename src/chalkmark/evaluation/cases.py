"""Files of cases: one JSON object a line."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from chalkmark.core.errors import ChalkmarkError, InvalidInputError
from chalkmark.core.text import decode

Row = dict[str, Any]


class Case(BaseModel):
    id: str | int | None = None


class BadCase(Case):
    error: str


C = TypeVar("C", bound=Case)


def read_cases(path: Path, shape: type[C]) -> Iterator[C | BadCase]:
    """Each line as a `shape`, or as the reason it is not one. A missing id is the line's index."""
    text = decode(path.read_bytes())
    if not text.strip():
        raise InvalidInputError(f"{path.name} is empty.")
    for index, line in enumerate(text.split("\n")):
        if line.strip():
            yield _read_case(line, index, shape)


def labelled_cases(paths: Iterable[Path], shape: type[C]) -> list[C]:
    """Every case in the files. A bad line stops the run, since a partial score would mislead."""
    cases = []
    for path in paths:
        for case in read_cases(path, shape):
            if isinstance(case, BadCase):
                raise InvalidInputError(f"{path.name}: {case.error}")
            cases.append(case)
    if not cases:
        raise InvalidInputError("There are no cases to score.")
    return cases


def answer_cases(
    paths: Iterable[Path], shape: type[C], answer: Callable[[C], Row]
) -> Iterator[Row]:
    """`id` and the fields of `answer` for each case; `id` and `error` for a bad one."""
    for path in paths:
        for case in read_cases(path, shape):
            try:
                fields = {"error": case.error} if isinstance(case, BadCase) else answer(case)
            except ChalkmarkError as error:
                fields = {"error": str(error)}
            yield {"id": case.id, **fields}


def _read_case(line: str, index: int, shape: type[C]) -> C | BadCase:
    where = f"Line {index + 1}"
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        return BadCase(id=index, error=f"{where} is not JSON: {getattr(error, 'msg', error)}.")
    if not isinstance(fields, dict):
        return BadCase(id=index, error=f"{where} is not a JSON object.")
    case_id = fields["id"] if isinstance(fields.get("id"), str | int) else index
    try:
        return shape.model_validate(fields | {"id": case_id})
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        return BadCase(id=case_id, error=f"{where}: {'; '.join(faults)}.")
