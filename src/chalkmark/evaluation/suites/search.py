"""`chalkmark eval search QUESTIONS.jsonl MATERIALS...`: is the right file in the first three?

The materials are read into a data folder of their own, which is removed afterwards.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from chalkmark.core.errors import InvalidInputError, TooLargeError
from chalkmark.core.settings import Settings
from chalkmark.core.site import Site
from chalkmark.courses.catalogue import create_course
from chalkmark.evaluation.cases import Case, Row, answer_cases, labelled_cases
from chalkmark.materials.ingest import ingest
from chalkmark.materials.search import search
from chalkmark.wiring import open_site


class Question(Case):
    question: str


class LabelledQuestion(Question):
    file: str


def score(files: Sequence[Path]) -> Iterator[Row]:
    questions, materials = _sorted_out(files)
    cases = labelled_cases(questions, LabelledQuestion)
    with _course(materials) as (site, course_id):
        yield figures(site, course_id, cases)


def predict(files: Sequence[Path]) -> Iterator[Row]:
    questions, materials = _sorted_out(files)
    with _course(materials) as (site, course_id):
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


def _sorted_out(files: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """With no materials given, those of `questions/NAME.jsonl` are taken to be `books/NAME`."""
    questions = [path for path in files if path.suffix.lower() == ".jsonl"]
    books = (path.absolute().parent.parent / "books" / path.stem for path in questions)
    materials = [path for path in files if path not in questions] or [*filter(Path.is_dir, books)]
    if not questions or not materials:
        raise InvalidInputError("Give a .jsonl file of questions, and the materials to search.")
    return questions, materials


@contextmanager
def _course(materials: list[Path]) -> Iterator[tuple[Site, str]]:
    with TemporaryDirectory() as home:
        apart = {"home": Path(home), "database_url": None}
        with open_site(Settings.from_environment().model_copy(update=apart)) as site:
            with site.db.write() as db:
                course_id = create_course(db, "Evaluation").id
            for outcome in ingest(site, course_id, materials).files:
                if outcome.error:
                    raise InvalidInputError(f"{outcome.file}: {outcome.error}")
            yield site, course_id
