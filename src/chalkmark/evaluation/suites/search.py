"""`chalkmark eval search QUESTIONS.jsonl MATERIALS...`: is the right file in the first three?

The materials are read into a data folder of their own, which is removed afterwards.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

from chalkmark.core.errors import InvalidInputError, TooLargeError
from chalkmark.core.site import Site
from chalkmark.evaluation.books import cases_and_materials, scratch_course
from chalkmark.evaluation.cases import Case, Row, answer_cases, labelled_cases
from chalkmark.materials.search import search


class Question(Case):
    question: str


class LabelledQuestion(Question):
    file: str


def score(files: Sequence[Path]) -> Iterator[Row]:
    questions, materials = cases_and_materials(files)
    cases = labelled_cases(questions, LabelledQuestion)
    with scratch_course(materials) as (site, course_id):
        yield figures(site, course_id, cases)


def predict(files: Sequence[Path]) -> Iterator[Row]:
    questions, materials = cases_and_materials(files)
    with scratch_course(materials) as (site, course_id):
        yield from answer_cases(questions, Question, lambda c: answer(site, course_id, c.question))


def answer(site: Site, course_id: str, question: str, *, staff: bool = False) -> Row:
    """What `chalkmark search` prints."""
    if not question.strip():
        raise InvalidInputError("The question is empty.")
    if len(question) > (limit := site.settings.max_message_characters):
        raise TooLargeError(f"The question is over the limit of {limit:,} characters.")
    found = search(site, course_id, question, staff=staff)
    hits = [hit.passage for hit in found.hits]
    return {
        "covered": found.covered,
        "hits": [{"file": hit.file, "page": hit.page, "text": hit.text} for hit in hits],
    }


def figures(site: Site, course_id: str, cases: Sequence[LabelledQuestion]) -> Row:
    first = among_three = covered = 0
    for case in cases:
        row = answer(site, course_id, case.question)
        files = list(dict.fromkeys(hit["file"] for hit in row["hits"]))
        first += case.file in files[:1]
        among_three += case.file in files[:3]
        covered += row["covered"]
    counts = {"first": first, "first_three": among_three, "covered": covered}
    return {"questions": len(cases), **{name: n / len(cases) for name, n in counts.items()}}
