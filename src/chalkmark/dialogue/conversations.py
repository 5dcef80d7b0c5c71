"""Saved conversations and their turns."""

import textwrap
from datetime import timedelta

from pydantic import BaseModel
from sqlalchemy import select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from chalkmark.core.columns import now
from chalkmark.core.errors import ConflictError, InvalidInputError, NotFoundError, TooLargeError
from chalkmark.core.models import Said
from chalkmark.core.settings import Settings
from chalkmark.core.site import Site
from chalkmark.courses.membership import Membership
from chalkmark.dialogue.citations import without_footnotes
from chalkmark.dialogue.tables import Conversation, Status, Turn
from chalkmark.learners.exchanges import forget_conversation
from chalkmark.learners.records import Learner

HISTORY_MESSAGES = 20
# A running turn shows that it is alive every second, so silence means that its process died.
SILENCE = timedelta(seconds=15)
_STILL_REPLYING = "The tutor is still replying. Wait for it, or stop it."


def check_message(settings: Settings, message: str) -> str:
    if len(message) > settings.max_message_characters:
        raise TooLargeError(
            f"A message can have {settings.max_message_characters:,} characters, "
            f"and this one has {len(message):,}."
        )
    if not message.strip():
        raise InvalidInputError("The message is empty.")
    return message.strip()


def status_of(turn: Turn) -> Status:
    abandoned = turn.status is Status.RUNNING and now() - turn.alive_at > SILENCE
    return Status.INTERRUPTED if abandoned else turn.status


def own_conversation(db: Session, member: Membership, conversation_id: str) -> Conversation:
    query = select(Conversation).filter_by(
        id=conversation_id, course_id=member.course_id, user_id=member.user_id
    )
    if conversation := db.scalar(query):
        return conversation
    raise NotFoundError("There is no such conversation.")


def own_turn(db: Session, member: Membership, turn_id: str) -> Turn:
    query = (
        select(Turn)
        .filter_by(id=turn_id)
        .join(Conversation)
        .filter_by(course_id=member.course_id, user_id=member.user_id)
    )
    if turn := db.scalar(query):
        return turn
    raise NotFoundError("There is no such message.")


def history_before(db: Session, turn: Turn) -> list[Said]:
    """The last messages, oldest first. Old footnotes are dropped: each reply has its own."""
    query = (
        select(Turn.message, Turn.reply)
        .where(Turn.conversation_id == turn.conversation_id, Turn.number < turn.number)
        .where(Turn.safety.is_(None))
        .order_by(Turn.number.desc())
        .limit(HISTORY_MESSAGES // 2)
    )
    history = []
    for message, reply in reversed(db.execute(query).all()):
        if message:
            history.append(Said("student", message))
        if text := reply.get("text"):
            history.append(Said("tutor", without_footnotes(text)))
    return history


def is_paused(db: Session, turn: Turn) -> bool:
    before = {"conversation_id": turn.conversation_id, "number": turn.number - 1}
    step = db.scalar(select(Turn.safety).filter_by(**before))
    return step is not None and step.pauses


def awaits_an_all_clear(db: Session, conversation_id: str | None) -> bool:
    """Whether the safety screen has paused the conversation, so that its next turn `is_paused`."""
    steps = select(Turn.safety).filter_by(conversation_id=conversation_id)
    step = db.scalar(steps.order_by(Turn.number.desc()).limit(1))
    return step is not None and step.pauses


def sent_before(db: Session, member: Membership, key: str | None) -> Turn | None:
    return db.scalar(select(Turn).filter_by(send_key=_send_key(member, key))) if key else None


def save_message(
    site: Site, member: Membership, to: Conversation, message: str, key: str | None
) -> tuple[Turn, bool]:
    """Add a turn to a saved or a new conversation. False if `key` had been sent already."""
    message = check_message(site.settings, message)
    send_key = _send_key(member, key)
    try:
        with site.db.write() as db:
            if sent := sent_before(db, member, key):
                return sent, False
            if to.id is None:
                db.add(to)
                db.flush()
            return _add_turn(db, own_conversation(db, member, to.id), message, send_key), True
    except (IntegrityError, ConflictError):  # On PostgreSQL, the twin may have just committed.
        with site.db.read() as db:
            if sent := sent_before(db, member, key):
                return sent, False
        raise ConflictError(_STILL_REPLYING) from None


def new_conversation(member: Membership, kind: str, message: str) -> Conversation:
    words = " ".join(message[:400].split())
    title = textwrap.shorten(words, 80, placeholder="…")
    return Conversation(
        course_id=member.course_id,
        user_id=member.user_id,
        kind=kind,
        title=words[:80] if title == "…" else title,
    )


def open_conversation(
    db: Session, member: Membership, kind: str, title: str, state: BaseModel
) -> Turn:
    """A conversation in which the tutor speaks first. Run the turn once `db` has committed."""
    conversation = new_conversation(member, kind, title)
    conversation.state = state.model_dump(mode="json")
    db.add(conversation)
    db.flush()
    return _add_turn(db, conversation, "", None)


def forget(db: Session, conversation: Conversation) -> None:
    """Deletes it, and what was remembered from it."""
    db.delete(conversation)
    forget_conversation(db, Learner(conversation.course_id, conversation.user_id), conversation.id)


def stop(db: Session, turn: Turn) -> None:
    """Works from any process: the turn's thread finds that it can no longer write."""
    db.execute(
        update(Turn).filter_by(id=turn.id, status=Status.RUNNING).values(status=Status.STOPPED)
    )
    db.refresh(turn)


def reopen(db: Session, turn: Turn) -> bool:
    """Clear the last turn's reply for another attempt. False if one is running already."""
    conversation = db.get_one(Conversation, turn.conversation_id, with_for_update=True)
    db.refresh(turn, with_for_update=True)
    if turn is not _last_turn(db, conversation):
        raise ConflictError("Only the latest reply can be tried again.")
    if status_of(turn) is Status.RUNNING:
        return False
    conversation.state = turn.state_before
    turn.attempt += 1
    turn.status, turn.reply, turn.trace, turn.alive_at = Status.RUNNING, {}, None, now()
    return True


def _send_key(member: Membership, key: str | None) -> str | None:
    return f"{member.user_id}:{key}" if key else None


def _last_turn(db: Session, conversation: Conversation) -> Turn | None:
    query = select(Turn).filter_by(conversation_id=conversation.id).order_by(Turn.number.desc())
    return db.scalar(query.limit(1))


def _add_turn(db: Session, conversation: Conversation, message: str, send_key: str | None) -> Turn:
    db.refresh(conversation, with_for_update=True)
    last = _last_turn(db, conversation)
    if last:
        if status_of(last) is Status.RUNNING:
            raise ConflictError(_STILL_REPLYING)
        last.status = status_of(last)
    conversation.updated_at = now()
    turn = Turn(
        conversation_id=conversation.id,
        number=last.number + 1 if last else 0,
        send_key=send_key,
        message=message,
        state_before=conversation.state,
    )
    db.add(turn)
    db.flush()
    return turn
