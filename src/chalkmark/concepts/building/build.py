"""Bringing a course's stored map up to date with its documents."""

import gc
import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain

from pydantic import TypeAdapter
from sqlalchemy import select, update
from sqlalchemy.orm import Session

from chalkmark.concepts.building import dbpedia
from chalkmark.concepts.building.extractions import Extractions, Extractor
from chalkmark.concepts.building.proposals import ROLE, ModelReader
from chalkmark.concepts.building.saving import new_revision, save
from chalkmark.concepts.drafting.draft import Text, draft_map
from chalkmark.concepts.drafting.terms import Term, choose_terms
from chalkmark.concepts.events import MapRebuilt
from chalkmark.concepts.reading import rules
from chalkmark.concepts.reading.findings import Findings
from chalkmark.concepts.reading.mentions import Matcher
from chalkmark.concepts.records import Link, Origin
from chalkmark.concepts.settings import MapSettings
from chalkmark.concepts.tables import MapState, StoredConcept, StoredLink
from chalkmark.core.columns import now
from chalkmark.core.embeddings import EmbeddingError, Vectors, embedder
from chalkmark.core.events import announce
from chalkmark.core.models import model_name
from chalkmark.core.site import Site
from chalkmark.courses.tables import Course
from chalkmark.materials import library
from chalkmark.materials.indexing import attach_search_text
from chalkmark.materials.tables import Document

# Raise it when reading or drafting changes, so that stored results are not reused.
_VERSION = 2
_LONG_DOCUMENT = 3001
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_FINDINGS = TypeAdapter(Findings)
_RULES = Extractor(f"rules {_VERSION}", "Finding concepts", rules.read, _FINDINGS)


def build_map(site: Site, course_id: str) -> None:
    """Does nothing if nothing changed, and after a crash repeats no finished extraction."""
    with site.locks.hold(f"concepts:build:{course_id}"), _collecting_seldom():
        try:
            _Build(site, course_id).run()
        finally:
            idle = update(MapState).where(MapState.course_id == course_id).values(stage=None)
            with site.db.write() as db:
                db.execute(idle)


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """A build makes millions of small objects with no cycles, which the collector would keep
    walking over."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        if usual[0] != _OBJECTS_BETWEEN_COLLECTIONS:  # else another build will put it back
            gc.set_threshold(*usual)


class _Build:
    def __init__(self, site: Site, course_id: str) -> None:
        self._site = site
        self._course_id = course_id
        self._settings = site.feature_settings(MapSettings)
        self._model = model_name(site, ROLE)
        with site.db.read() as db:
            self._documents = _in_course_order(library.documents(db, course_id, staff=True))
            self._kept = _teachers_concepts(db, course_id)

    def run(self) -> None:
        with self._site.db.write() as db:
            if db.get(Course, self._course_id) is None:
                return
            state = db.get(MapState, self._course_id) or new_revision(db, self._course_id)
            if state.built_from == self._inputs():
                return
        stored = Extractions(self._site, self._course_id, [each.id for each in self._documents])
        stored.complete(_RULES)
        if self._model:
            self._run_with_model(stored, first=state.built_at is None)
        else:
            self._publish(stored, choose_terms(stored.results(_RULES), self._kept))

    def _run_with_model(self, stored: Extractions, first: bool) -> None:
        if first:
            # A model can take hours over a book, and a plain map is of use meanwhile.
            self._publish(stored, choose_terms(stored.results(_RULES), self._kept), final=False)
        reader = ModelReader(self._site, self._course_id)
        suffix, workers = f"{_VERSION} {self._model}", self._settings.extractors

        proposals = Extractor(
            f"concepts {suffix}",
            "Asking the model for concepts",
            reader.concepts,
            _FINDINGS,
            workers,
        )
        unread = stored.complete(proposals)
        terms = choose_terms(chain(stored.results(_RULES), stored.results(proposals)), self._kept)

        matcher = Matcher((name, term.key) for term in terms for name in term.spellings)
        linking = Extractor(
            f"links {suffix}",
            "Asking the model for prerequisites",
            partial(reader.links, matcher=matcher, names=_names(terms)),
            TypeAdapter(list[Link]),
            workers,
        )
        distilling = Extractor(
            f"questions {suffix}",
            "Writing questions to help search",
            reader.questions,
            TypeAdapter(dict[str, list[str]]),
            workers,
            shortest_document=_LONG_DOCUMENT,
            apply=partial(attach_search_text, self._site),
        )
        # Links found before a run's concepts are known would be kept, and be too few.
        unread += stored.complete(linking, skipping=stored.waiting(proposals))
        unread += stored.complete(distilling)
        self._publish(stored, terms, list(chain.from_iterable(stored.results(linking))), unread)

    def _publish(
        self,
        stored: Extractions,
        terms: list[Term],
        proposed: list[Link] | None = None,
        unread: int = 0,
        final: bool = True,
    ) -> None:
        draft = draft_map(terms, self._texts(stored), proposed or (), self._embed)
        url = self._settings.dbpedia_url if final else None
        confirmed = dbpedia.confirm(self._site, str(url), _names(terms)) if url else {}
        complete = final and not unread and (not url or len(confirmed) == len(terms))
        with self._site.db.write() as db:
            state = new_revision(db, self._course_id)
            save(db, self._course_id, draft, confirmed)
            state.built_from = self._inputs() if complete else ""
            state.built_at, state.unread = now(), unread
            state.model = self._model if final else None
            announce(db, MapRebuilt(course_id=self._course_id))

    def _texts(self, stored: Extractions) -> Iterator[Text]:
        for count, document in enumerate(self._documents):
            if count % 20 == 0:
                stored.report("Linking concepts", count / len(self._documents))
            with self._site.db.read() as db:
                passages = library.passages(db, document.id)
            yield Text(document.title, passages, document.staff_only)

    def _embed(self, texts: Sequence[str]) -> Vectors | None:
        """A few dozen short texts, so that the map need not wait for the passages' vectors."""
        try:
            return model.embed(texts) if (model := embedder(self._site)) else None
        except EmbeddingError:
            return None

    def _inputs(self) -> str:
        files = [(each.id, each.name, each.digest, each.staff_only) for each in self._documents]
        inputs = (_VERSION, files, self._model, self._settings.dbpedia_url, self._kept)
        return hashlib.sha256(repr(inputs).encode()).hexdigest()


def _in_course_order(documents: list[Document]) -> list[Document]:
    """By name, but unreleased files come later, by date, and staff-only ones last."""
    today = now()
    return sorted(
        documents, key=lambda each: (each.staff_only, max(each.release_at or today, today))
    )


def _names(terms: list[Term]) -> dict[str, str]:
    return {term.key: term.spellings[0] for term in terms}


def _teachers_concepts(db: Session, course_id: str) -> Mapping[str, str]:
    """Concepts that a teacher has worked on stay for as long as the materials mention them."""
    links = select(StoredLink.before, StoredLink.after).where(
        StoredLink.course_id == course_id, StoredLink.origin == Origin.TEACHER, ~StoredLink.removed
    )
    linked = set(chain.from_iterable(db.execute(links)))
    concepts = select(StoredConcept).where(StoredConcept.course_id == course_id)
    return {
        row.key: row.name
        for row in db.scalars(concepts.order_by(StoredConcept.key))
        if row.id in linked or row.teachers_name or row.teachers_topic_id or row.merged_into
    }
