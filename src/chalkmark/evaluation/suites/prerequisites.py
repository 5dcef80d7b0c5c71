"""`chalkmark eval prerequisites PAIRS.jsonl MATERIALS...`: does a path lead from one to the other?

Only pairs whose two names are on the map are scored.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import networkx as nx

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.records import Concept
from chalkmark.core.errors import InvalidInputError
from chalkmark.evaluation.books import cases_and_materials, map_of
from chalkmark.evaluation.cases import Case, Row, answer_cases, labelled_cases

_SENSE = re.compile(r"\([^()]*\)\s*$")  # "Work (physics)"


class Pair(Case):
    before: str
    after: str


class LabelledPair(Pair):
    label: bool


def score(files: Sequence[Path]) -> Iterator[Row]:
    pairs, materials = cases_and_materials(files)
    cases = labelled_cases(pairs, LabelledPair)
    yield figures(map_of(materials), cases)


def predict(files: Sequence[Path]) -> Iterator[Row]:
    pairs, materials = cases_and_materials(files)
    seen = map_of(materials)

    def answer(pair: Pair) -> Row:
        ends = _ends(seen, pair)
        return {"needed": ends and _leads(seen, *ends)}

    yield from answer_cases(pairs, Pair, answer)


def figures(seen: CourseMap, cases: Sequence[LabelledPair]) -> Row:
    mapped = [(ends, case.label) for case in cases if (ends := _ends(seen, case))]
    if not mapped:
        raise InvalidInputError("No pair has both of its names on the map.")
    by_path = [(_leads(seen, *ends), label) for ends, label in mapped]
    by_order = [(before.position < after.position, label) for (before, after), label in mapped]
    return {
        "pairs": len(cases),
        "on_the_map": len(mapped),
        **_accuracy(by_path),
        "f1_of_course_order": _accuracy(by_order)["f1"],
    }


def _ends(seen: CourseMap, pair: Pair) -> tuple[Concept, Concept] | None:
    before, after = (seen.named(_SENSE.sub("", name)) for name in (pair.before, pair.after))
    return (before, after) if before and after else None


def _leads(seen: CourseMap, before: Concept, after: Concept) -> bool:
    return before is not after and nx.has_path(seen.prerequisites, before.id, after.id)


def _accuracy(outcomes: Sequence[tuple[bool, bool]]) -> dict[str, float]:
    right = sum(said and label for said, label in outcomes)
    said, labelled = map(sum, zip(*outcomes, strict=True))
    return {
        "precision": right / max(said, 1),
        "recall": right / max(labelled, 1),
        "f1": 2 * right / max(said + labelled, 1),
    }
