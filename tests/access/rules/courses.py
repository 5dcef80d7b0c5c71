from tests.access.rule import Rule

RULES = {
    "GET /courses": Rule.SIGNED_IN,
    "POST /courses": Rule.SIGNED_IN,
    "GET /courses/{course}": Rule.MEMBER,
    "PATCH /courses/{course}": Rule.TEACHER,
    "DELETE /courses/{course}": Rule.TEACHER,
    "GET /courses/{course}/invitation": Rule.STAFF,
    "POST /courses/{course}/invitation": Rule.TEACHER,
    "GET /courses/{course}/people": Rule.STAFF,
    "POST /courses/{course}/people": Rule.TEACHER,
    "POST /courses/{course}/roster": Rule.TEACHER,
    "PATCH /courses/{course}/people/{user_id}": Rule.TEACHER,
    "DELETE /courses/{course}/people/{user_id}": Rule.TEACHER,
    "POST /courses/{course}/people/{user_id}/password-reset": Rule.STAFF,
    "GET /join/{code}": Rule.PUBLIC,
    "POST /join/{code}": Rule.SIGNED_IN,
    "POST /join/{code}/account": Rule.PUBLIC,
}
BODIES = {"PATCH /courses/{course}/people/{user_id}": {"role": "student"}}


def seed(site, school):
    return {
        "user_id": school.classmate.user.id,
        "code": school.other_teacher.member.course.join_code,
    }
