"""The job that gives passages their vectors. It saves as it goes, and so can resume."""

import logging
import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from sqlalchemy import bindparam, delete, func, select, update
from sqlalchemy.orm import Session

from chalkmark.core.columns import new_id
from chalkmark.core.embeddings import EmbeddingError, EmbeddingOptions, embedder
from chalkmark.core.events import announce
from chalkmark.core.site import Site
from chalkmark.core.tables import Job, PendingEvent
from chalkmark.materials.events import FileRead, VectorsMissing
from chalkmark.materials.library import excerpt_of, natural_order
from chalkmark.materials.tables import Document, SearchText, StoredPassage
from chalkmark.materials.wording import prose, prose_of

logger = logging.getLogger(__name__)

_BATCH = 64
_SECONDS_BETWEEN_LOOKS = 0.3


def attach_search_text(site: Site, texts: Mapping[str, Sequence[str]]) -> None:
    """Let each passage be found by these texts too, in place of any that it had."""
    with site.db.write() as db:
        courses = set()
        for passage_id, wanted in texts.items():
            document = db.scalar(
                select(Document).join(StoredPassage).where(StoredPassage.id == passage_id)
            )
            attached = SearchText.passage_id == passage_id
            if document and set(wanted) != set(db.scalars(select(SearchText.text).where(attached))):
                db.execute(delete(SearchText).where(attached))
                db.add_all(SearchText(passage_id=passage_id, text=text) for text in set(wanted))
                document.embedded_with, document.revision = None, new_id()
                courses.add(document.course_id)
        for course_id in courses:
            announce(db, VectorsMissing(course_id=course_id))


def catch_up(db: Session, course_id: str | None = None) -> None:
    """Start embedding wherever the chosen model has not finished, in one course or in all."""
    if name := EmbeddingOptions.load(db).model_name:
        behind = select(Document.course_id).where(
            Document.digest != "", Document.embedded_with.is_distinct_from(name)
        )
        for course in db.scalars(behind.distinct()).all():
            if course_id in (None, course):
                announce(db, VectorsMissing(course_id=course))


def being_embedded(db: Session, course_id: str) -> set[str]:
    """The documents that lack vectors, provided that a job is under way to make them."""
    name = EmbeddingOptions.load(db).model_name
    jobs = select(Job.id).where(Job.course_id == course_id, Job.handler.startswith("materials."))
    events = select(PendingEvent.id).where(PendingEvent.kind == FileRead.kind)
    if not (name and db.scalar(select(jobs.where(Job.attempts == 0).exists() | events.exists()))):
        return set()
    behind = Document.digest != "", Document.embedded_with.is_distinct_from(name)
    return set(db.scalars(select(Document.id).where(Document.course_id == course_id, *behind)))


def embed_course(site: Site, event: FileRead | VectorsMissing) -> None:
    try:
        _embed_documents(site, event.course_id, threading.Event())
    except EmbeddingError as error:
        logger.warning("%s Search will go by keywords until it answers.", error)


@contextmanager
def embedding_meanwhile(site: Site, course_id: str) -> Iterator[None]:
    """A head start for the job, since the model can work while Python reads and builds the map."""
    stop = threading.Event()

    def keep_up() -> None:
        with suppress(EmbeddingError):
            while not stop.wait(_SECONDS_BETWEEN_LOOKS):
                _embed_documents(site, course_id, stop)

    thread = threading.Thread(target=keep_up, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _embed_documents(site: Site, course_id: str, stop: threading.Event) -> None:
    readable = Document.course_id == course_id, Document.digest != ""
    with site.locks.hold(f"materials:embed:{course_id}"):
        with site.db.read() as db:
            name = EmbeddingOptions.load(db).model_name
            behind = Document.embedded_with.is_distinct_from(name)
            documents = db.scalars(select(Document).where(*readable, behind)).all()
        if not documents or embedder(site) is None:
            return
        ids = [each.id for each in sorted(documents, key=lambda each: natural_order(each.name))]
        # Two at a time, so that the model is kept busy while one of them is being saved.
        with ThreadPoolExecutor(2) as pool:
            try:
                list(pool.map(lambda key: _embed_document(site, key, stop), ids))
            except BaseException:
                stop.set()
                raise


def _embed_document(site: Site, document_id: str, stop: threading.Event) -> None:
    if stop.is_set() or (model := embedder(site)) is None:
        return
    mine = StoredPassage.document_id == document_id
    with site.db.read() as db:
        total = db.scalar(select(func.count()).where(mine)) or 1
    done = 0
    while not stop.is_set():
        with site.db.read() as db:
            revision = db.scalar(select(Document.revision).where(Document.id == document_id))
            table, texts = _unembedded(db, document_id, model.name)
        vectors = list(model.embed(list(texts.values()))) if texts else []
        done += len(texts)
        document = update(Document).where(Document.id == document_id)
        with site.db.write() as db:
            if not texts:
                # If it changed meanwhile, the job that the change started will finish it.
                unchanged = document.where(Document.revision == revision)
                db.execute(
                    unchanged.values(embedded_with=model.name, revision=new_id(), progress=0)
                )
                return
            # On the connection, a row that has been deleted meanwhile is no error.
            db.connection().execute(
                update(table).where(table.id == bindparam("key")).values(embedded_with=model.name),
                [{"key": k, "vector": v.tobytes()} for k, v in zip(texts, vectors, strict=True)],
            )
            idle = document.where(Document.incoming_key.is_(None))
            db.execute(idle.values(progress=min(done / total, 1)))


def _unembedded(
    db: Session, document_id: str, name: str
) -> tuple[type[StoredPassage | SearchText], dict[str, str]]:
    mine = StoredPassage.document_id == document_id
    passages = select(StoredPassage).where(mine, StoredPassage.embedded_with.is_distinct_from(name))
    if rows := db.scalars(passages.limit(_BATCH)).all():
        return StoredPassage, {row.id: prose_of(excerpt_of(row)) for row in rows}
    extras = select(SearchText).join(StoredPassage).where(mine)
    extras = extras.where(SearchText.embedded_with.is_distinct_from(name)).limit(_BATCH)
    return SearchText, {row.id: prose(row.text) for row in db.scalars(extras)}
