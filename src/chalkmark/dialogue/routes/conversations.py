"""A member's own conversations, of any kind."""

from fastapi import APIRouter
from sqlalchemy import select

from chalkmark.core.errors import InvalidInputError
from chalkmark.core.site import Site
from chalkmark.core.web import CurrentSite
from chalkmark.courses.access import Member
from chalkmark.courses.membership import Membership
from chalkmark.dialogue.admitting import admit
from chalkmark.dialogue.conversations import (
    forget,
    new_conversation,
    own_conversation,
    save_message,
)
from chalkmark.dialogue.kinds import kind_named
from chalkmark.dialogue.runner import Runner
from chalkmark.dialogue.schemas import (
    ConversationSummary,
    ConversationTitle,
    ConversationView,
    NewConversation,
    NewMessage,
    TurnView,
)
from chalkmark.dialogue.tables import Conversation, Turn

router = APIRouter(prefix="/conversations")


@router.get("")
def list_conversations(
    member: Member, site: CurrentSite, kind: str = "tutor"
) -> list[ConversationSummary]:
    query = (
        select(Conversation)
        .filter_by(course_id=member.course_id, user_id=member.user_id, kind=kind)
        .order_by(Conversation.updated_at.desc())
    )
    with site.db.read() as db:
        return [ConversationSummary.model_validate(row) for row in db.scalars(query)]


@router.post("", status_code=201)
def begin_conversation(body: NewConversation, member: Member, site: CurrentSite) -> TurnView:
    """Returns once the message is saved. The turn's `events` then give the reply."""
    if not kind_named(body.kind).begun_by_message:
        raise InvalidInputError(f"A conversation of the kind “{body.kind}” is not begun this way.")
    return _send(site, member, new_conversation(member, body.kind, body.message), body)


@router.get("/{conversation_id}")
def read_conversation(conversation_id: str, member: Member, site: CurrentSite) -> ConversationView:
    with site.db.read() as db:
        found = own_conversation(db, member, conversation_id)
        turns = db.scalars(select(Turn).filter_by(conversation_id=found.id).order_by(Turn.number))
        return ConversationView(
            id=found.id, kind=found.kind, title=found.title, turns=list(map(TurnView.of, turns))
        )


@router.patch("/{conversation_id}")
def rename_conversation(
    conversation_id: str, body: ConversationTitle, member: Member, site: CurrentSite
) -> ConversationSummary:
    with site.db.write() as db:
        conversation = own_conversation(db, member, conversation_id)
        conversation.title = body.title
        return ConversationSummary.model_validate(conversation)


@router.delete("/{conversation_id}", status_code=204)
def delete_conversation(conversation_id: str, member: Member, site: CurrentSite) -> None:
    with site.db.write() as db:
        forget(db, own_conversation(db, member, conversation_id))


@router.post("/{conversation_id}/turns", status_code=201)
def send_message(
    conversation_id: str, body: NewMessage, member: Member, site: CurrentSite
) -> TurnView:
    """Returns once the message is saved. The turn's `events` then give the reply."""
    with site.db.read() as db:
        conversation = own_conversation(db, member, conversation_id)
    return _send(site, member, conversation, body)


def _send(site: Site, member: Membership, to: Conversation, body: NewMessage) -> TurnView:
    admit(site, member, to.id, body.message, body.key)
    turn, is_new = save_message(site, member, to, body.message, body.key)
    if is_new:
        site.part(Runner).start(turn)
    return TurnView.of(turn)
