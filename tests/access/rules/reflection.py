from chalkmark.dialogue.routines.terminal import Sitting
from chalkmark.reflection.history import coded_replies
from tests.access.rule import Rule
from tests.support.reflection import add_team

RULES = {
    "GET /courses/{course}/reflections": Rule.MEMBER,
    "POST /courses/{course}/reflections": Rule.MEMBER,
    "GET /courses/{course}/reflections/{reflection_id}": Rule.OWNER,
    "GET /courses/{course}/teams": Rule.STAFF,
    "POST /courses/{course}/teams": Rule.TEACHER,
    "PUT /courses/{course}/teams/{team_id}": Rule.TEACHER,
    "DELETE /courses/{course}/teams/{team_id}": Rule.TEACHER,
    "GET /courses/{course}/coaching/week": Rule.STAFF,
    "GET /courses/{course}/coaching/action-items": Rule.STAFF,
    "GET /courses/{course}/coaching/themes": Rule.STAFF,
    "GET /courses/{course}/coding": Rule.STAFF,
    "GET /courses/{course}/coding/blind.csv": Rule.STAFF,
    "GET /courses/{course}/coding/reader.csv": Rule.STAFF,
    "POST /courses/{course}/coding/codes": Rule.STAFF,
    "DELETE /courses/{course}/coding/codes": Rule.TEACHER,
}
BODIES = {
    "POST /courses/{course}/teams": {"name": "Sprockets"},
    "PUT /courses/{course}/teams/{team_id}": {"name": "Cogs"},
}


def seed(site, school):
    team = add_team(school, members=[school.student, school.classmate])
    sitting = Sitting(site, "team-reflection", course="calculus", learner="sofia")
    sitting.opening()
    sitting.reply("We wanted to finish the arm")
    with site.db.read() as db:
        reply = db.scalars(coded_replies(school.course.id)).one()
    return {"team_id": team["id"], "reflection_id": reply.reflection_id}
