from chalkmark.learners.links import LinkKind, concepts_for
from tests.access.rule import Rule
from tests.support.maps import map_of
from tests.support.record import Record

_RULES = {
    "GET /assignments": Rule.MEMBER,
    "POST /assignments": Rule.TEACHER,
    "PUT /assignments/{assignment_id}": Rule.TEACHER,
    "DELETE /assignments/{assignment_id}": Rule.TEACHER,
    "GET /assignments/{assignment_id}/grades": Rule.STAFF,
    "PATCH /assignments/{assignment_id}/grades": Rule.STAFF,
    "GET /schedule": Rule.STAFF,
    "PUT /schedule/{topic_id}": Rule.TEACHER,
    "GET /item-links": Rule.STAFF,
    "PUT /item-links/{link_id}": Rule.STAFF,
    "GET /disputes": Rule.STAFF,
    "PUT /disputes/{evidence_id}": Rule.STAFF,
    "GET /record": Rule.MEMBER,
    "GET /profile": Rule.MEMBER,
    "PATCH /profile": Rule.MEMBER,
    "DELETE /profile": Rule.MEMBER,
    "GET /mastery": Rule.MEMBER,
    "GET /evidence": Rule.MEMBER,
    "PUT /evidence/{evidence_id}/dispute": Rule.OWNER,
    "DELETE /evidence/{evidence_id}/dispute": Rule.OWNER,
    "GET /memories": Rule.MEMBER,
    "DELETE /memories": Rule.MEMBER,
    "PUT /memories/{memory_id}": Rule.OWNER,
    "DELETE /memories/{memory_id}": Rule.OWNER,
    "GET /roadmaps": Rule.MEMBER,
    "POST /roadmaps": Rule.MEMBER,
    "POST /roadmaps/{roadmap_id}/confirm": Rule.OWNER,
    "DELETE /roadmaps/{roadmap_id}": Rule.OWNER,
    "GET /cards": Rule.MEMBER,
    "POST /cards": Rule.MEMBER,
    "POST /cards/from-course": Rule.MEMBER,
    "GET /cards/anki": Rule.MEMBER,
    "GET /cards/queue": Rule.MEMBER,
    "POST /cards/undo": Rule.MEMBER,
    "POST /cards/{card_id}/reviews": Rule.OWNER,
    "PUT /cards/{card_id}": Rule.OWNER,
    "DELETE /cards/{card_id}": Rule.OWNER,
}
_SIDES = {"front": "Why?", "back": "Because."}
_BODIES = {
    "PUT /assignments/{assignment_id}": {"title": "Quiz"},
    "PATCH /assignments/{assignment_id}/grades": [],
    "PUT /item-links/{link_id}": {"concept_ids": []},
    "PUT /disputes/{evidence_id}": {"counts": False},
    "PUT /evidence/{evidence_id}/dispute": {"reason": "A typing slip"},
    "PUT /memories/{memory_id}": {"text": "Asked about limits."},
    "POST /cards/{card_id}/reviews": {"rating": 3},
    "PUT /cards/{card_id}": _SIDES,
}
RULES, BODIES = (
    {route.replace(" ", " /courses/{course}"): value for route, value in table.items()}
    for table in (_RULES, _BODIES)
)


def seed(site, school):
    record = Record(site, school)
    record.work("limit", 0)
    record.note("Asked about a limit.")
    concepts_for(site, school.course.id, LinkKind.PROBLEM, "Find the limit.")
    return {
        "assignment_id": record.set_assignment("Quiz")["id"],
        "topic_id": next(iter(map_of(site, school.course.id).topics)),
        "link_id": record.ask("GET", "/item-links", "teacher")[-1]["id"],
        "evidence_id": record.ask("GET", "/evidence")[0]["id"],
        "memory_id": record.ask("GET", "/memories")[0]["id"],
        "roadmap_id": record.ask("POST", "/roadmaps", json={})["id"],
        "card_id": record.ask("POST", "/cards", json=_SIDES)["id"],
    }
