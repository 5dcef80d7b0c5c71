"""What a turn of chat adds to the record."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy.orm import Session

from chalkmark.learners.evidence import record
from chalkmark.learners.memory.store import forget_source, remember
from chalkmark.learners.profile import note_interaction
from chalkmark.learners.records import EvidenceSource, Learner, Observation
from chalkmark.learners.tables import MemoryKind
from chalkmark.learners.wording import clipped

_CONFUSED = 0.5
_MOST_CONCEPTS = 2


@dataclass(frozen=True, kw_only=True)
class Exchange:
    conversation_id: str
    turn_id: str
    message: str
    reply: str
    concept_ids: Sequence[str] = ()
    """Likeliest first."""
    confusion: float = 0.0
    """From 0 to 1."""

    @property
    def text(self) -> str:
        return f"Student: {clipped(self.message, 400)}\n\nTutor: {clipped(self.reply, 500)}"


def note_exchange(db: Session, learner: Learner, exchange: Exchange) -> None:
    """Remember it, count it, and take confusion as weak evidence. A repeat changes nothing."""
    concept_ids = exchange.concept_ids[:_MOST_CONCEPTS]
    confused = exchange.confusion >= _CONFUSED
    if not remember(
        db,
        learner,
        MemoryKind.EXCHANGE,
        exchange.text,
        key=f"chat:{exchange.conversation_id}:{exchange.turn_id}",
        concept_ids=concept_ids,
        outcome=1 - exchange.confusion if confused else None,
    ):
        return
    note_interaction(db, learner, exchange.confusion)
    if confused and concept_ids:
        # One key a conversation, so that asking again and again costs no more than asking once.
        observation = Observation(
            source=EvidenceSource.CHAT,
            key=f"chat:{exchange.conversation_id}:{concept_ids[0]}",
            concept_ids=concept_ids[:1],
            outcome=0.0,
            label="You sounded unsure in a conversation",
        )
        record(db, learner, observation)


def forget_conversation(db: Session, learner: Learner, conversation_id: str) -> None:
    forget_source(db, learner, f"chat:{conversation_id}:")
