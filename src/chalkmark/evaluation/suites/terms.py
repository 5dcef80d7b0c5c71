"""`chalkmark eval terms TERMS.jsonl MATERIALS...`: are a glossary's terms high on the map?

A term is found if it names one of the first 2N concepts, for N distinct terms. Bold type would give
a glossary away, so it is first taken out of Markdown files.
"""

import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import Stemmer

from chalkmark.concepts.course_map import CourseMap
from chalkmark.core.text import decode
from chalkmark.evaluation.books import cases_and_materials, map_of
from chalkmark.evaluation.cases import Case, Row, answer_cases, labelled_cases

_STEMMER = Stemmer.Stemmer("english")


class Term(Case):
    term: str


def score(files: Sequence[Path]) -> Iterator[Row]:
    glossaries, materials = cases_and_materials(files)
    terms = labelled_cases(glossaries, Term)
    yield figures(map_without_bold(materials), terms)


def predict(files: Sequence[Path]) -> Iterator[Row]:
    glossaries, materials = cases_and_materials(files)
    ranks = _ranks(map_without_bold(materials))
    yield from answer_cases(glossaries, Term, lambda case: {"rank": ranks.get(_stem(case.term))})


def figures(seen: CourseMap, terms: Sequence[Term]) -> Row:
    wanted = {_stem(case.term) for case in terms}
    found = [rank for name, rank in _ranks(seen).items() if name in wanted]
    return {
        "terms": len(wanted),
        "concepts": len(seen.concepts),
        "found": sum(rank < 2 * len(wanted) for rank in found) / len(wanted),
        "found_at_any_rank": len(found) / len(wanted),
    }


def map_without_bold(materials: Sequence[Path]) -> CourseMap:
    with TemporaryDirectory() as scratch:
        copies = [Path(scratch, str(n), path.resolve().name) for n, path in enumerate(materials)]
        for path, copy in zip(materials, copies, strict=True):
            for file in filter(Path.is_file, [path, *path.rglob("*")]):
                _copy_without_bold(file, copy / file.relative_to(path))
        return map_of(copies)


def _copy_without_bold(file: Path, copy: Path) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    if file.suffix.lower() in (".md", ".markdown"):
        copy.write_text(decode(file.read_bytes()).replace("**", ""), "utf-8", newline="")
    else:
        shutil.copyfile(file, copy)


def _ranks(seen: CourseMap) -> dict[str, int]:
    ranks: dict[str, int] = {}
    for rank, concept in enumerate(seen.concepts.values()):
        ranks.setdefault(_stem(concept.name), rank)
    return ranks


def _stem(name: str) -> str:
    return " ".join(_STEMMER.stemWords(re.findall(r"[^\W_]+", name.lower())))
