from chalkmark.dialogue.safety.contacts import add_contact
from tests.access.rule import Rule

RULES = {
    "GET /safety/duty": Rule.SIGNED_IN,
    "GET /safety/incidents": Rule.SIGNED_IN,
    "GET /safety/incidents/{incident_id}": Rule.TEACHER,
    "PATCH /safety/incidents/{incident_id}": Rule.TEACHER,
    "GET /courses/{course}/safety-contacts": Rule.MEMBER,
    "POST /courses/{course}/safety-contacts": Rule.TEACHER,
    "DELETE /courses/{course}/safety-contacts/{contact_id}": Rule.TEACHER,
    "GET /safety/contacts": Rule.ADMIN,
    "POST /safety/contacts": Rule.ADMIN,
    "DELETE /safety/contacts/{contact_id}": Rule.ADMIN,
    "GET /safety/settings": Rule.ADMIN,
    "PUT /safety/settings": Rule.ADMIN,
    "POST /safety/settings/test": Rule.ADMIN,
}


def seed(site, school):
    school.student.api.post(
        "/courses/calculus/checks", json={"problem": "", "working": "i am being bullied"}
    )
    with site.db.write() as db:
        for course_id in (school.course.id, None):
            add_contact(db, course_id, school.admin.user.username)
    [incident] = school.teacher.api.ok("GET", "/safety/incidents")
    return {"incident_id": incident["id"], "contact_id": school.admin.user.id}
