"""Memory: where to cut similarities for the embedding model, and how fast context is gathered.

Textbook questions stand in for what students ask. Two from one section are related, and two from
different chapters are not. A question asked again, and answered from another passage, is a repeat.
"""

import time
from collections.abc import Sequence
from itertools import cycle, islice

import numpy as np
from sqlalchemy import insert, select

from benchmarks.textbook import textbook
from chalkmark.accounts.personal_data import erase_user
from chalkmark.accounts.tables import User
from chalkmark.accounts.users import create_user
from chalkmark.concepts.maps import course_map
from chalkmark.core.columns import new_id
from chalkmark.core.embeddings import Embedder, embedder
from chalkmark.core.site import Site
from chalkmark.evaluation.suites.search import LabelledQuestion
from chalkmark.learners.context import Part, gather
from chalkmark.learners.evidence import record
from chalkmark.learners.exchanges import Exchange
from chalkmark.learners.memory.recall import embed_new
from chalkmark.learners.memory.store import remember
from chalkmark.learners.records import EvidenceSource, Learner, Observation
from chalkmark.learners.tables import Memory, MemoryKind
from chalkmark.materials.search import search
from chalkmark.materials.wording import prose

MEMORIES = 5000


def main() -> None:
    with textbook(__doc__) as (site, course_id, cases, _):
        if (model := embedder(site)) is None:
            raise SystemExit("This benchmark needs the embedding model.")
        first, again = zip(*(exchanges(site, course_id, case) for case in cases), strict=True)
        calibrate(model, cases, first, again)
        time_context(site, long_record(site, course_id, first), cases)


def exchanges(site: Site, course_id: str, case: LabelledQuestion) -> list[str]:
    hits = search(site, course_id, case.question, staff=False, limit=2).hits
    return [
        Exchange(conversation_id="", turn_id="", message=case.question, reply=hit.passage.text).text
        for hit in hits
    ]


def calibrate(
    model: Embedder, cases: Sequence[LabelledQuestion], first: Sequence[str], again: Sequence[str]
) -> None:
    asked, stored, repeated = (
        model.embed([prose(text) for text in texts])
        for texts in ([case.question for case in cases], first, again)
    )
    sections = np.array([case.file for case in cases])
    chapters = np.array([case.file.partition(".")[0] for case in cases])
    related = (sections[:, None] == sections) & ~np.eye(len(cases), dtype=bool)
    unrelated = chapters[:, None] != chapters
    similarities, overlaps = asked @ stored.T, stored @ stored.T
    print("similarity  related kept  unrelated kept")
    for cut in (0.3, 0.35, 0.4, 0.45, 0.5, 0.6):
        kept = similarities >= cut
        print(f"{cut:10.2f}  {kept[related].mean():12.1%}  {kept[unrelated].mean():14.1%}")
    print("   overlap  repeats dropped  other related dropped")
    for cut in (0.65, 0.7, 0.75, 0.8, 0.85):
        repeats = ((stored * repeated).sum(axis=1) > cut).mean()
        print(f"{cut:10.2f}  {repeats:15.1%}  {(overlaps[related] > cut).mean():21.1%}")


def long_record(site: Site, course_id: str, texts: Sequence[str]) -> Learner:
    """A student with evidence on a hundred concepts, and the texts copied to make up the number."""
    with site.db.write() as db:
        learner = Learner(course_id, create_user(db, "A Student", f"student-{new_id()}").id)
        for index, concept_id in enumerate(
            list(course_map(db, course_id, staff=False).concepts)[:100]
        ):
            work = Observation(
                source=EvidenceSource.EXERCISE,
                key=concept_id,
                concept_ids=[concept_id],
                outcome=index % 2,
            )
            record(db, learner, work)
        for text in texts:
            remember(db, learner, MemoryKind.EXCHANGE, text, key=new_id())
    embed_new(site, learner)
    with site.db.write() as db:
        rows = db.execute(select(Memory.__table__).filter_by(**learner.ids)).mappings().all()
        copies = islice(cycle(rows), MEMORIES - len(rows))
        db.execute(insert(Memory), [{**row, "id": new_id(), "key": new_id()} for row in copies])
    return learner


def time_context(site: Site, learner: Learner, cases: Sequence[LabelledQuestion]) -> None:
    gather(site, learner, cases[1].question)
    seconds, recalled, started = [], 0, time.process_time()
    for case in cases[::3]:
        start = time.perf_counter()
        context = gather(site, learner, case.question)
        seconds.append(time.perf_counter() - start)
        recalled += bool(context.lines[Part.MEMORY])
    median, slow = 1000 * np.percentile(seconds, [50, 95])
    print(f"context with {MEMORIES:,} memories: median {median:.0f} ms, p95 {slow:.0f} ms")
    print(f"  processor time {1000 * (time.process_time() - started) / len(seconds):.0f} ms each")
    print(f"  memories recalled for {recalled} of {len(seconds)} questions")
    with site.db.write() as db:
        erase_user(db, db.get_one(User, learner.user_id))


if __name__ == "__main__":
    main()
