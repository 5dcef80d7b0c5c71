from datetime import datetime
from typing import Self

from pydantic import Field

from chalkmark.core.web import Name, Schema
from chalkmark.dialogue.citations import Citation
from chalkmark.dialogue.conversations import status_of
from chalkmark.dialogue.kinds import Offer
from chalkmark.dialogue.saying import Reply, ReplyAuthor
from chalkmark.dialogue.tables import Status, Turn
from chalkmark.dialogue.trace import Trace


class NewMessage(Schema):
    message: str
    key: str | None = Field(
        None,
        max_length=100,
        description="Any unique text. A message sent again with the same key is saved once.",
    )


class NewConversation(NewMessage):
    kind: str = "tutor"


class ConversationTitle(Schema):
    title: Name


class TurnView(Schema):
    id: str
    conversation_id: str
    attempt: int
    status: Status
    message: str
    reply: str = Field(description="Markdown, in which `[^1]` refers to citation 1.")
    citations: list[Citation]
    author: ReplyAuthor
    offers: list[Offer]
    safety: bool = Field(description="The reply is the fixed one to a safety concern.")
    created_at: datetime

    @classmethod
    def of(cls, turn: Turn, **more: object) -> Self:
        reply = Reply.model_validate(turn.reply)
        return cls(
            id=turn.id,
            conversation_id=turn.conversation_id,
            attempt=turn.attempt,
            status=status_of(turn),
            message=turn.message,
            reply=reply.text,
            citations=reply.citations,
            author=reply.author,
            offers=reply.offers,
            safety=turn.safety is not None and turn.safety.pauses,
            created_at=turn.created_at,
            **more,
        )


class ConversationSummary(Schema):
    id: str
    kind: str
    title: str
    updated_at: datetime


class ConversationView(Schema):
    id: str
    kind: str
    title: str
    turns: list[TurnView]


class TranscriptSummary(Schema):
    id: str
    kind: str
    title: str
    student: str
    turns: int
    updated_at: datetime


class InspectedTurn(TurnView):
    trace: Trace | None


class Transcript(Schema):
    id: str
    title: str
    student: str
    turns: list[InspectedTurn]
