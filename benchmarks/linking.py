"""Linking: does a textbook's question go to a concept of its own section?

A concept's section is the file of the passage that best explains it. The other book's questions
should link to nothing.
"""

import argparse
import time
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from benchmarks.search import BOOKS
from chalkmark.concepts.maps import course_map
from chalkmark.core.settings import Settings
from chalkmark.core.site import Site
from chalkmark.courses.catalogue import create_course, find_course
from chalkmark.evaluation.cases import labelled_cases
from chalkmark.evaluation.suites.search import LabelledQuestion
from chalkmark.learners.linker import link_text
from chalkmark.materials.ingest import ingest
from chalkmark.wiring import open_site


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path(__file__).parents[2] / "shared/data")
    parser.add_argument("--home", type=Path, help="a data folder to keep, to embed only once")
    parser.add_argument("--book", choices=BOOKS, default="calculus")
    options = parser.parse_args()
    questions = {
        name: labelled_cases([options.data / f"questions/{book}.jsonl"], LabelledQuestion)
        for name, book in BOOKS.items()
    }
    with (
        TemporaryDirectory() as scratch,
        open_site(Settings(home=options.home or Path(scratch))) as site,
    ):
        with site.db.write() as db:
            course = find_course(db, options.book) or create_course(db, options.book, options.book)
        ingest(site, course.id, [options.data / "books" / BOOKS[options.book]])
        report(site, course.id, questions.pop(options.book))
        for name, cases in questions.items():
            found = (link_text(site, course.id, case.question) for case in cases)
            print(f"{name} questions linked: {mean(bool(f and f[0].sure) for f in found):.1%}")


def report(site: Site, course_id: str, cases: list[LabelledQuestion]) -> None:
    with site.db.read() as db:
        seen = course_map(db, course_id, staff=True)
    files = {
        concept.id: [each.source.file for each in concept.explanations]
        for concept in seen.concepts.values()
    }
    rows, seconds = [], []
    for case in cases:
        start = time.perf_counter()
        best = link_text(site, course_id, case.question)[0]
        seconds.append(time.perf_counter() - start)
        explained = files[best.concept_id]
        rows.append((best.sure, case.file in explained[:1], case.file in explained))
    sure = [row for row in rows if row[0]]
    print(f"{len(cases)} questions, {len(sure) / len(rows):.1%} linked surely")
    for name, group in (("best link", rows), ("sure links", sure)):
        _, own, explained = map(mean, zip(*group, strict=True))
        print(f"{name}: of the question's section {own:.1%}, explained there {explained:.1%}")
    named = [(case, seen.mentioned_in(case.question)) for case in cases]
    baseline = mean(bool(found) and case.file in files[found[0].id][:1] for case, found in named)
    print(f"baseline, the concept that the question names: {baseline:.1%}")
    print(f"median {1000 * median(seconds):.0f} ms")


if __name__ == "__main__":
    main()
