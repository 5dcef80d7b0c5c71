from chalkmark.dialogue import conversations
from chalkmark.dialogue.tables import Turn
from tests.access.rule import Rule

RULES = {
    "GET /courses/{course}/conversations": Rule.MEMBER,
    "POST /courses/{course}/conversations": Rule.MEMBER,
    "GET /courses/{course}/conversations/{conversation_id}": Rule.OWNER,
    "PATCH /courses/{course}/conversations/{conversation_id}": Rule.OWNER,
    "DELETE /courses/{course}/conversations/{conversation_id}": Rule.OWNER,
    "POST /courses/{course}/conversations/{conversation_id}/turns": Rule.OWNER,
    "GET /courses/{course}/turns/{turn_id}/events": Rule.OWNER,
    "POST /courses/{course}/turns/{turn_id}/stop": Rule.OWNER,
    "POST /courses/{course}/turns/{turn_id}/retry": Rule.OWNER,
    "GET /courses/{course}/transcripts": Rule.STAFF,
    "GET /courses/{course}/transcripts/{conversation_id}": Rule.STAFF,
}
BODIES = {
    "PATCH /courses/{course}/conversations/{conversation_id}": {"title": "Limits"},
    "POST /courses/{course}/conversations/{conversation_id}/turns": {"message": "Hello"},
}


def seed(site, school):
    member = school.student.member
    new = conversations.new_conversation(member, "tutor", "Hello")
    turn, _ = conversations.save_message(site, member, new, "Hello", None)
    with site.db.write() as db:
        conversations.stop(db, db.get(Turn, turn.id))
    return {"conversation_id": turn.conversation_id, "turn_id": turn.id}
