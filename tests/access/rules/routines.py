from chalkmark.dialogue.routines import library, runs
from tests.access.rule import Rule
from tests.support.routines import QUIZ

RULES = {
    "GET /courses/{course}/routines": Rule.MEMBER,
    "GET /courses/{course}/routines/{name}": Rule.STAFF,
    "PUT /courses/{course}/routines/{name}": Rule.TEACHER,
    "DELETE /courses/{course}/routines/{name}": Rule.TEACHER,
    "GET /courses/{course}/routines/{name}/runs": Rule.STAFF,
    "POST /courses/{course}/routine-reviews": Rule.STAFF,
    "POST /courses/{course}/routine-trials": Rule.STAFF,
    "GET /courses/{course}/runs": Rule.MEMBER,
    "POST /courses/{course}/runs": Rule.MEMBER,
    "GET /courses/{course}/runs/{run_id}": Rule.OWNER,
    "GET /courses/{course}/practice": Rule.MEMBER,
}
BODIES = {
    "PUT /courses/{course}/routines/{name}": {"source": QUIZ, "is_open": True, "based_on": 1},
    "POST /courses/{course}/routine-reviews": {"source": QUIZ},
    "POST /courses/{course}/routine-trials": {"source": QUIZ},
    "POST /courses/{course}/runs": {"routine": "quiz"},
}


def seed(site, school):
    with site.db.write() as db:
        saved = library.save_routine(
            db, school.course.id, "quiz", QUIZ, is_open=True, based_on=None
        )
        turn = runs.start_run(db, school.student.member, saved.version, {})
    return {"name": "quiz", "run_id": turn.conversation_id}
