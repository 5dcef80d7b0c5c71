"""Reading a file of exercises: YAML, or a spreadsheet with one exercise a row."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import IO, Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from chalkmark.core.errors import InvalidInputError, TooLargeError
from chalkmark.core.settings import MEGABYTE, Settings
from chalkmark.core.spreadsheets import Sheet, read_sheets
from chalkmark.core.text import decode
from chalkmark.learners.records import Bloom
from chalkmark.practice.exercises.exercise import Difficulty
from chalkmark.practice.exercises.recipes.recipe import Recipe

MOST_EXERCISES = 2000
_MOST_VALUES = 100 * MOST_EXERCISES
_TITLES = {
    "statement": "statement|question|questions|questiontext|problem|exercise|prompt|q",
    "answer": "answer|answers|correctanswer|rightanswer|correct|key|answerkey"
    "|correctoption|correctchoice",
    "unit": "unit|units",
    "parameters": "parameters|parameter|params|variables",
    "distractors": "distractors|distractor|wrongchoices|wrongchoice|wronganswers|wronganswer",
    "choices": "choices|choice|options|option",
    "accepted": "accepted|alsoaccept|alternatives",
    "concepts": "concepts|concept|topics|topic|tags",
    "hint": "hint|hints",
    "solution": "solution|workedsolution|explanation",
    "difficulty": "difficulty|level",
    "bloom": "bloom|bloomlevel",
    "codes": "codes|errorcodes",
    **{name: name for name in ("kind", "form", "tolerance", "mistakes", "simpler")},
}
_FIELD_OF = {title: field for field, titles in _TITLES.items() for title in titles.split("|")}
_LISTS = {
    **dict.fromkeys(("distractors", "choices", "accepted"), r"\|"),
    **dict.fromkeys(("concepts", "codes"), "[|;,]"),
}
_BOOKKEEPING = ("id", "title", "number", "points", "marks")
_YAML_LISTS = ("exercises", "questions", "problems", "bank")
_DIFFICULTIES = {
    Difficulty.EASY: "easy beginner basic low",
    Difficulty.MEDIUM: "medium moderate intermediate normal",
    Difficulty.HARD: "hard difficult advanced challenging high",
}
_LEVELS = {
    "difficulty": {word: at.value for at, words in _DIFFICULTIES.items() for word in words.split()},
    "bloom": {each.value: each.rank + 1 for each in Bloom} | {"analyze": 4},
}
_ROWS_ABOVE_HEADER = 30
_TOO_WIDE = "It has more cells than the header. Put a cell with a comma in quotation marks."


@dataclass(frozen=True)
class Entry:
    line: int
    """Its row in a spreadsheet, or its line in YAML."""
    recipe: Recipe | None
    error: str | None = None


def read_exercises(name: str, file: IO[bytes], settings: Settings) -> list[Entry]:
    if name.lower().endswith((".yaml", ".yml")):
        entries = _from_yaml(file, settings)
    else:
        entries = (each for sheet in read_sheets(file, settings) for each in _from_sheet(sheet))
    found = list(islice(entries, MOST_EXERCISES + 1))
    if not found:
        raise InvalidInputError(
            "No exercises were found. A spreadsheet needs a header row with “Question” and "
            "“Answer”. A YAML file needs a list, each item with a “statement” and an “answer”."
        )
    if len(found) > MOST_EXERCISES:
        raise TooLargeError(f"A file can hold at most {MOST_EXERCISES:,} exercises.")
    return found


class _TextLoader(yaml.BaseLoader):
    """Every value stays text, so an answer of `no`, `010` or `1:30` is what its author wrote."""

    _values = 0

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        self._values += 1
        if self._values > _MOST_VALUES:
            raise TooLargeError(f"A file of exercises can hold at most {_MOST_VALUES:,} values.")
        if self.check_event(yaml.AliasEvent):
            problem = "put a value that starts with * in quotation marks"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=self.get_mark())
        return super().compose_node(parent, index)


def _from_yaml(file: IO[bytes], settings: Settings) -> Iterator[Entry]:
    data = file.read(settings.max_spreadsheet_mb * MEGABYTE + 1)
    if len(data) > settings.max_spreadsheet_mb * MEGABYTE:
        raise TooLargeError(f"A file of exercises can be at most {settings.max_spreadsheet_mb} MB.")
    try:
        loader = _TextLoader(decode(data))
        while loader.check_node():
            for node in _exercises_in(loader.get_node()):
                yield _entry(node.start_mark.line + 1, loader.construct_object(node, deep=True))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InvalidInputError(f"Line {line} is not valid YAML: {error.problem}.") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise InvalidInputError("The file is not valid YAML.") from error


def _exercises_in(root: yaml.Node | None) -> list[yaml.Node]:
    """A document is a list of exercises, a heading over one, or a single exercise."""
    if isinstance(root, yaml.MappingNode):
        under = {str(key.value).lower(): node for key, node in root.value}
        lists = (under.get(title) for title in _YAML_LISTS)
        if not (
            found := next((each for each in lists if isinstance(each, yaml.SequenceNode)), None)
        ):
            return [root] if "statement" in map(_field_named, under) else []
        root = found
    return list(root.value) if isinstance(root, yaml.SequenceNode) else []


def _from_sheet(sheet: Sheet) -> Iterator[Entry]:
    for index, titles in enumerate(sheet[:_ROWS_ABOVE_HEADER]):
        columns = list(map(_field_named, titles))
        if "answer" not in columns:
            # With no other, a column “Solution”, or “A” with no “B”, holds the answer.
            lone = "choices" if "A" in titles and columns.count("choices") == 1 else "solution"
            columns = ["answer" if each == lone else each for each in columns]
        if "statement" in columns and "answer" in columns:
            for number, row in enumerate(sheet[index + 1 :], start=index + 2):
                if any(row[len(columns) :]):
                    yield Entry(number, None, _TOO_WIDE)
                elif any(row) and row != titles and not _is_footer(row):
                    yield _entry(number, _fields_of(row, columns))
            return


def _is_footer(row: list[str]) -> bool:
    return bool(re.fullmatch(r"(?i)(?:grand )?totals?:?[\s\d.,]*|#.*", " ".join(row).strip()))


def _fields_of(row: list[str], columns: list[str | None]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for field, cell in zip(columns, row, strict=False):
        if field and cell and field in _LISTS:
            # Several columns give one choice each, and such a choice may hold a bar, as |x| does.
            is_one = columns.count(field) > 1
            fields.setdefault(field, []).extend([cell] if is_one else _items(field, cell))
        elif field and cell:
            fields.setdefault(field, cell)
    return fields


def _field_named(title: str) -> str | None:
    """“Option B” and “Wrong answer 2” are further columns of a list."""
    bare = re.sub(r"[\W_]|\d+$", "", re.sub(r"(?i)[ _][a-f]$", "", title.strip())).lower()
    return "choices" if re.fullmatch("[a-f]", bare) else _FIELD_OF.get(bare)


def _items(field: str, text: str) -> list[str]:
    return [item.strip() for item in re.split(_LISTS[field] + r"|\n", text) if item.strip()]


def _entry(line: int, written: object) -> Entry:
    if not isinstance(written, dict):
        return Entry(line, None, "It needs a “statement” and an “answer”.")
    fields = {
        _field_named(key) or key: value
        for key, value in written.items()
        if value and key.lower() not in _BOOKKEEPING
    }
    try:
        return Entry(line, Recipe.model_validate(_tidied(fields)))
    except ValidationError as error:
        return Entry(line, None, " ".join(map(_explained, error.errors())))
    except InvalidInputError as error:
        return Entry(line, None, str(error))


def _tidied(fields: dict[str, Any]) -> dict[str, Any]:
    for name, value in fields.items():
        if name == "parameters" and isinstance(value, dict):
            fields[name] = "\n".join(f"{key} = {_drawn_from(each)}" for key, each in value.items())
        elif name in ("parameters", "hint", "solution") and isinstance(value, list):
            fields[name] = ("\n" if name == "parameters" else "\n\n").join(map(str, value))
        elif not isinstance(value, str):
            continue
        elif name in _LISTS:
            fields[name] = _items(name, value)
        elif name in _LEVELS:
            level = value.lower().removesuffix(".0")
            fields[name] = int(level) if level.isdecimal() else _LEVELS[name].get(level, level)
        elif name in ("kind", "form"):
            fields[name] = value.lower()
        elif name == "tolerance":
            share = value.replace(",", ".").replace(" ", "")
            fields[name] = f"{share[:-1]}e-2" if share.endswith("%") else share
    if choices := fields.pop("choices", None):
        fields["answer"] = _right_choice(str(fields.get("answer", "")), list(map(str, choices)))
        fields["distractors"] = [each for each in choices if each != fields["answer"]]
    return fields


def _drawn_from(written: object) -> str:
    if isinstance(written, list):
        return f"one of {', '.join(map(str, written))}"
    if isinstance(written, dict) and {"min", "max"} <= written.keys() <= {"min", "max", "step"}:
        return f"{written['min']}..{written['max']} step {written.get('step', 1)}"
    return str(written)


def _right_choice(answer: str, choices: list[str]) -> str:
    by_place = dict(zip("abcdefghijkl", choices, strict=False))
    # Among choices that are numbers, “2” may be a mistyped answer rather than the second.
    place = re.sub(r"^(?:option|choice) ", "", answer.lower()).strip("().")
    if place != answer or not any(re.search(r"\d", choice) for choice in choices):
        by_place |= {str(number): choice for number, choice in enumerate(choices, start=1)}
    by_text = {choice.casefold(): choice for choice in choices}
    if found := by_text.get(answer.casefold()) or by_place.get(place):
        return found
    raise InvalidInputError(f"The answer “{answer}” is not one of the choices, or a letter of one.")


def _explained(error: ErrorDetails) -> str:
    field = ".".join(map(str, error["loc"]))
    match error["type"]:
        case "missing":
            return f"It has no {field}."
        case "extra_forbidden":
            return f"“{field}” is not a field of an exercise."
        case "enum" if field == "difficulty":
            return "The difficulty must be easy, medium or hard, or from 1 to 3."
        case "string_type" if field == "answer":
            return "It can have one “answer”. List other right ones under “accepted”."
    return f"{field}: {error['msg']}."
