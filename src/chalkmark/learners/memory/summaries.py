"""Condensing old memories. The originals stay, linked to their summary."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, Field
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.maps import course_map
from chalkmark.core.columns import new_id
from chalkmark.core.events import announce
from chalkmark.core.models import ModelRole, Spender, Task, ask
from chalkmark.core.site import Site
from chalkmark.courses.privacy import course_roster
from chalkmark.learners.events import RecordChanged
from chalkmark.learners.locking import lock_record
from chalkmark.learners.mastery import SUCCESS
from chalkmark.learners.records import Learner
from chalkmark.learners.tables import Author, Memory, MemoryKind
from chalkmark.learners.wording import clipped, listing

MOST_RAW = 50
BATCH = 20
_MOST_NAMED = 3
_IS_RAW = (Memory.summary_id.is_(None), Memory.kind != MemoryKind.SUMMARY)


class Summary(BaseModel):
    struggles: str = Field(max_length=350)
    patterns: str = Field(max_length=350)
    breakthroughs: str = Field(max_length=350)
    direction: str = Field(min_length=1, max_length=350)

    @property
    def text(self) -> str:
        return "\n\n".join(f"{name.capitalize()}: {said}" for name, said in self if said.strip())


SUMMARISE = Task(
    name="learners.summarise_memories",
    role=ModelRole.REASONER,
    prompt=Path(__file__).parents[1] / "prompts" / "summarise_memories.md",
    output=Summary,
    max_tokens=500,
)


def summarise(site: Site, learner: Learner) -> None:
    while _summarise_one_batch(site, learner):
        pass


def _summarise_one_batch(site: Site, learner: Learner) -> bool:
    with site.db.read() as db:
        if not (batch := _next_batch(db, learner)):
            return False
        seen = course_map(db, learner.course_id, staff=False)
        roster = course_roster(db, learner.course_id)
    answer = ask(
        site,
        SUMMARISE,
        {"notes": [clipped(memory.text, 500) for memory in batch]},
        local=lambda: from_facts(batch, seen),
        spender=Spender(**learner.ids),
        private=roster,
    )
    read = {memory.id: memory.text for memory in batch}
    with site.db.write() as db:
        lock_record(db, learner)
        originals = db.scalars(select(Memory).where(Memory.id.in_(read), *_IS_RAW)).all()
        # One that was deleted or edited while the model wrote must not live on in the summary.
        if {memory.id: memory.text for memory in originals} == read:
            summary = Memory(**learner.ids, kind=MemoryKind.SUMMARY, key=f"summary:{new_id()}")
            summary.text, summary.created_at = answer.value.text, batch[-1].created_at
            summary.concept_ids = sorted({each for memory in batch for each in memory.concept_ids})
            summary.written_by = Author.MODEL if answer.by_model else Author.FACTS
            db.add(summary)
            announce(db, RecordChanged(**learner.ids))
            db.flush()
            for memory in originals:
                memory.summary_id = summary.id
    return True


def _next_batch(db: Session, learner: Learner) -> Sequence[Memory]:
    """The oldest of the commonest kind, if there are too many."""
    raw = select(Memory).filter_by(**learner.ids).where(*_IS_RAW)
    by_kind = raw.with_only_columns(Memory.kind, func.count()).group_by(Memory.kind)
    counts = Counter(dict(db.execute(by_kind).all()))
    if counts.total() <= MOST_RAW:
        return []
    commonest = raw.filter_by(kind=counts.most_common(1)[0][0])
    return db.scalars(commonest.order_by(Memory.id).limit(BATCH)).all()


def from_facts(batch: Sequence[Memory], seen: CourseMap) -> Summary:
    met: Counter[str] = Counter()
    hard: Counter[str] = Counter()
    latest: dict[str, float] = {}
    for memory in batch:
        for concept_id in filter(None, map(seen.resolve, memory.concept_ids)):
            name = seen.concepts[concept_id].name
            met[name] += 1
            if memory.outcome is not None:
                hard[name] += memory.outcome < 0.5
                latest[name] = memory.outcome
    struggles = [name for name, count in hard.most_common() if count]
    overcome = [name for name in struggles if latest[name] >= SUCCESS]
    still_hard = [name for name in struggles if name not in overcome]
    recurring = [name for name, count in met.most_common() if count > 1]

    def about(sentence: str, names: Sequence[str]) -> str:
        return sentence.format(listing(names[:_MOST_NAMED])) if names else ""

    return Summary.model_construct(
        struggles=about("Found {} hard.", struggles),
        patterns=about("Came back most to {}.", recurring),
        breakthroughs=about("Did well on {} after finding it hard.", overcome),
        direction=about("More practice on {}.", still_hard) or "Nothing here needs going back to.",
    )
