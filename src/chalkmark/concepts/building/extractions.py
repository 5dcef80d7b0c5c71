"""Running an extractor over the runs that it has not yet read, and keeping what it finds."""

import time
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import delete, select, update

from chalkmark.concepts.building.pool import in_pool
from chalkmark.concepts.reading.runs import digest, runs
from chalkmark.concepts.tables import Extraction, MapState
from chalkmark.core.site import Site
from chalkmark.materials import library
from chalkmark.materials.passages import Passage

T = TypeVar("T")
Run = Sequence[Passage]

_SECONDS_BETWEEN_WRITES = 0.5
_BATCH = 200


@dataclass(frozen=True)
class Extractor(Generic[T]):
    name: str
    """Results are kept under it, so it must change whenever they would."""
    stage: str
    read: Callable[[Run], T | None]
    shape: TypeAdapter[T]
    workers: int = 1
    shortest_document: int = 0
    apply: Callable[[T], None] | None = None
    """Run by the writer just before a result is kept, and so perhaps twice."""


class Extractions:
    """One build's view of a course's stored extractions."""

    def __init__(self, site: Site, course_id: str, document_ids: Sequence[str]) -> None:
        self._site = site
        self._course_id = course_id
        self._ours = Extraction.course_id == course_id
        self._runs: dict[str, list[str]] = {}
        self._lengths: dict[str, int] = {}
        for document_id in document_ids:
            passages = self._passages(document_id)
            self._runs[document_id] = [digest(run) for run in runs(passages)]
            self._lengths[document_id] = sum(len(passage.text) for passage in passages)
        self._forget_old_runs()

    def waiting(self, extractor: Extractor[T]) -> set[str]:
        query = select(Extraction.run).where(self._ours, Extraction.extractor == extractor.name)
        with self._site.db.read() as db:
            done = set(db.scalars(query))
        return {
            run
            for document_id, digests in self._runs.items()
            if self._lengths[document_id] >= extractor.shortest_document
            for run in digests
        } - done

    def complete(self, extractor: Extractor[T], skipping: Set[str] = frozenset()) -> int:
        """Read what is waiting. Returns how many runs the extractor could not read."""
        waiting = self.waiting(extractor) - skipping
        rows: list[Extraction] = []
        failures, written_at = 0, 0.0
        results = in_pool(extractor.read, self._runs_in(waiting), extractor.workers)
        for count, (run, result) in enumerate(results, start=1):
            if result is None:
                failures += 1
                continue
            if extractor.apply:
                extractor.apply(result)
            row = Extraction(course_id=self._course_id, extractor=extractor.name, run=digest(run))
            row.result = extractor.shape.dump_json(result, exclude_defaults=True).decode()
            rows.append(row)
            if time.monotonic() - written_at > _SECONDS_BETWEEN_WRITES:
                self.report(extractor.stage, count / len(waiting), rows)
                rows, written_at = [], time.monotonic()
        self.report(extractor.stage, 1.0, rows)
        return failures

    def results(self, extractor: Extractor[T]) -> Iterator[T]:
        query = select(Extraction.result).where(self._ours, Extraction.extractor == extractor.name)
        query = query.order_by(Extraction.run).execution_options(yield_per=_BATCH)
        with self._site.db.read() as db:
            yield from map(extractor.shape.validate_json, db.scalars(query))

    def report(self, stage: str, progress: float, rows: Sequence[Extraction] = ()) -> None:
        state = update(MapState).where(MapState.course_id == self._course_id)
        with self._site.db.write() as db:
            db.add_all(rows)
            db.execute(state.values(stage=stage, progress=progress))

    def _runs_in(self, wanted: set[str]) -> Iterator[Run]:
        left = set(wanted)
        for document_id, digests in self._runs.items():
            if not left.isdisjoint(digests):
                for run in runs(self._passages(document_id)):
                    if (key := digest(run)) in left:
                        left.remove(key)
                        yield run

    def _passages(self, document_id: str) -> list[Passage]:
        with self._site.db.read() as db:
            return library.passages(db, document_id)

    def _forget_old_runs(self) -> None:
        current = {run for digests in self._runs.values() for run in digests}
        with self._site.db.write() as db:
            old = list(set(db.scalars(select(Extraction.run).where(self._ours))) - current)
            for start in range(0, len(old), _BATCH):
                batch = Extraction.run.in_(old[start : start + _BATCH])
                db.execute(delete(Extraction).where(self._ours, batch))
