"""Linking: does a textbook's question go to a concept of its own section?

A concept's section is the file of the passage that best explains it. The other book's questions
should link to nothing.
"""

import time
from statistics import mean, median

from benchmarks.textbook import textbook
from chalkmark.concepts.maps import course_map
from chalkmark.core.site import Site
from chalkmark.evaluation.suites.search import LabelledQuestion
from chalkmark.learners.linker import link_text


def main() -> None:
    with textbook(__doc__) as (site, course_id, own, other):
        report(site, course_id, own)
        found = (link_text(site, course_id, case.question) for case in other)
        print(f"the other book's questions linked: {mean(links[0].sure for links in found):.1%}")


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
