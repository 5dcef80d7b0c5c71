"""A textbook ingested as a course, for the benchmarks of the learner record."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.search import BOOKS
from chalkmark.core.settings import Settings
from chalkmark.core.site import Site
from chalkmark.courses.catalogue import create_course, find_course
from chalkmark.evaluation.cases import labelled_cases
from chalkmark.evaluation.suites.search import LabelledQuestion
from chalkmark.materials.ingest import ingest
from chalkmark.wiring import open_site

Questions = list[LabelledQuestion]


@contextmanager
def textbook(description: str | None) -> Iterator[tuple[Site, str, Questions, Questions]]:
    """The site and course that the command line names, its questions, and the other book's."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--book", choices=BOOKS, default="calculus")
    parser.add_argument("--data", type=Path, default=Path(__file__).parents[2] / "shared/data")
    parser.add_argument("--home", type=Path, help="a data folder to keep, to embed only once")
    options = parser.parse_args()
    name = options.book
    own, other = (
        labelled_cases([options.data / f"questions/{BOOKS[each]}.jsonl"], LabelledQuestion)
        for each in sorted(BOOKS, key=lambda each: each != name)
    )
    with (
        TemporaryDirectory() as scratch,
        open_site(Settings(home=options.home or Path(scratch))) as site,
    ):
        with site.db.write() as db:
            course_id = (find_course(db, name) or create_course(db, name, name)).id
        ingest(site, course_id, [options.data / "books" / BOOKS[name]])
        yield site, course_id, own, other
