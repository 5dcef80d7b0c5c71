from fastapi import APIRouter
from pydantic import Field

from chalkmark.checks.access import get_check
from chalkmark.checks.judging import link_conversation
from chalkmark.core.errors import ConflictError
from chalkmark.core.web import CurrentSite, Schema
from chalkmark.courses.access import Member
from chalkmark.dialogue.admitting import admit
from chalkmark.dialogue.conversations import new_conversation, own_conversation, save_message
from chalkmark.dialogue.runner import Runner
from chalkmark.dialogue.schemas import TurnView
from chalkmark.tutor.follow_up.kind import FOLLOW_UP, State

router = APIRouter(tags=["checks"])


class LineQuestion(Schema):
    line: int = Field(ge=0, le=998)
    key: str | None = Field(None, max_length=100, description="Sent again, it is asked once.")


@router.post("/courses/{course}/checks/{check_id}/follow-up", status_code=201)
def ask_about_line(
    check_id: str, body: LineQuestion, member: Member, site: CurrentSite
) -> TurnView:
    """Asks in the check's own conversation, which then takes messages like any other."""
    message = f"Tell me about line {body.line + 1}."
    admit(site, member, None, message, body.key)
    with site.db.write() as db:
        check = get_check(db, member, check_id, anyones=False)
        db.refresh(check, with_for_update=True)
        if check.result is None:
            raise ConflictError("This work has not been checked yet.")
        if check.conversation_id is None:
            new = new_conversation(member, FOLLOW_UP.name, f"About a check: {check.posed}")
            new.state = State(check_id=check.id).model_dump(mode="json")
            link_conversation(db, check, new)
        conversation = own_conversation(db, member, check.conversation_id or "")
    turn, is_new = save_message(site, member, conversation, message, body.key)
    if is_new:
        site.part(Runner).start(turn)
    return TurnView.of(turn)
