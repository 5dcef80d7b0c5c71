"""Keeping, changing and forgetting memories."""

from collections.abc import Iterable, Sequence

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from chalkmark.core.errors import NotFoundError
from chalkmark.core.events import announce
from chalkmark.learners.events import RecordChanged
from chalkmark.learners.locking import lock_record
from chalkmark.learners.records import Learner
from chalkmark.learners.tables import Author, Forgotten, Memory, MemoryKind, Profile

__all__ = ["MemoryKind", "forget", "forget_source", "get_memory", "remember", "rewrite"]

LONGEST_MEMORY = 1500


def remember(
    db: Session,
    learner: Learner,
    kind: MemoryKind,
    text: str,
    *,
    key: str,
    concept_ids: Sequence[str] = (),
    outcome: float | None = None,
) -> bool:
    """Store a memory, or update the one with this key. True if the key is new.

    What the student has deleted stays deleted, and what they have rewritten stays as they put it.
    """
    if not lock_record(db, learner):
        return False
    if db.get(Forgotten, {**learner.ids, "key": key}) is not None:
        return False
    text = text[:LONGEST_MEMORY]
    earlier = db.scalar(select(Memory).filter_by(**learner.ids, key=key))
    memory = earlier or Memory(**learner.ids, kind=kind, key=key, written_by=Author.FACTS)
    memory.concept_ids, memory.outcome = list(concept_ids), outcome
    if earlier is None:
        memory.text = text
        db.add(memory)
        announce(db, RecordChanged(**learner.ids))
    elif earlier.text != text and earlier.written_by is not Author.STUDENT:
        _reword(db, learner, earlier, text)
    return earlier is None


def get_memory(db: Session, learner: Learner, memory_id: str) -> Memory:
    if memory := db.scalar(select(Memory).filter_by(**learner.ids, id=memory_id)):
        return memory
    raise NotFoundError("There is no such memory.")


def rewrite(db: Session, learner: Learner, memory_id: str, text: str) -> Memory:
    lock_record(db, learner)
    memory = get_memory(db, learner, memory_id)
    memory.written_by = Author.STUDENT
    _reword(db, learner, memory, text)
    return memory


def forget(db: Session, learner: Learner, memory_id: str | None = None) -> None:
    """At the student's wish, delete one memory for good, or all. A summary takes its originals."""
    lock_record(db, learner)
    theirs = select(Memory).filter_by(**learner.ids)
    if memory_id is not None:
        get_memory(db, learner, memory_id)
        theirs = theirs.where((Memory.id == memory_id) | (Memory.summary_id == memory_id))
    memories = db.scalars(theirs).all()
    db.add_all(Forgotten(**learner.ids, key=memory.key) for memory in memories)
    _delete(db, learner, memories)


def forget_source(db: Session, learner: Learner, key_prefix: str) -> None:
    """Delete the memories of something that is itself gone, such as a conversation."""
    lock_record(db, learner)
    theirs = select(Memory).filter_by(**learner.ids)
    if memories := db.scalars(
        theirs.where(Memory.key.startswith(key_prefix, autoescape=True))
    ).all():
        _delete(db, learner, memories)


def _reword(db: Session, learner: Learner, memory: Memory, text: str) -> None:
    memory.text, memory.vector, memory.vector_model = text, None, None
    _drop_what_was_made_from(db, learner, [memory])


def _delete(db: Session, learner: Learner, memories: Sequence[Memory]) -> None:
    _drop_what_was_made_from(db, learner, memories)
    for memory in memories:
        db.execute(delete(Memory).filter_by(id=memory.id))


def _drop_what_was_made_from(db: Session, learner: Learner, memories: Iterable[Memory]) -> None:
    """A job writes the summaries and the narrative again, from what is left."""
    summary_ids = {memory.summary_id for memory in memories if memory.summary_id}
    db.execute(delete(Memory).where(Memory.id.in_(summary_ids)))
    db.execute(
        update(Profile)
        .filter_by(**learner.ids)
        .where(Profile.narrative_by != Author.STUDENT)
        .values(narrative="")
    )
    announce(db, RecordChanged(**learner.ids))
