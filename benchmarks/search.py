"""Search on two books: is the right file found, is `covered` right, and how fast?

Each book is asked its own questions and the other book's.
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.options import data_parser
from chalkmark.core.settings import Settings
from chalkmark.core.site import Site
from chalkmark.courses.catalogue import create_course, find_course
from chalkmark.evaluation.cases import labelled_cases
from chalkmark.evaluation.suites.search import LabelledQuestion, answer, figures
from chalkmark.materials.ingest import ingest
from chalkmark.wiring import open_site

BOOKS = {"physics": "college-physics-2e", "calculus": "active-calculus"}


def main() -> None:
    options = data_parser(__doc__, with_home=True).parse_args()
    questions = {
        name: labelled_cases([options.data / f"questions/{book}.jsonl"], LabelledQuestion)
        for name, book in BOOKS.items()
    }
    with (
        TemporaryDirectory() as scratch,
        open_site(Settings(home=options.home or Path(scratch))) as site,
    ):
        for name, book in BOOKS.items():
            with site.db.write() as db:
                course_id = (find_course(db, name) or create_course(db, name, name)).id
            ingest(site, course_id, [options.data / "books" / book])
            report(site, course_id, name, questions)


def report(
    site: Site, course_id: str, name: str, questions: dict[str, list[LabelledQuestion]]
) -> None:
    own = figures(site, course_id, questions[name])
    print(f"{name}, {own['questions']} questions")
    print(f"  right file first {own['first']:.3f}, in the first three {own['first_three']:.3f}")
    print(f"  own questions not covered {1 - own['covered']:.1%}")
    for other in questions.keys() - {name}:
        covered = figures(site, course_id, questions[other])["covered"]
        print(f"  {other} questions not covered {1 - covered:.1%}")
    seconds = []
    for case in questions[name]:
        start = time.perf_counter()
        answer(site, course_id, case.question)
        seconds.append(time.perf_counter() - start)
    median, slow = 1000 * np.percentile(seconds, [50, 95])
    print(f"  median {median:.0f} ms, p95 {slow:.0f} ms")


if __name__ == "__main__":
    main()
