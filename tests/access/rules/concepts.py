from tests.access.rule import Rule
from tests.support.maps import known_map, map_of

MAP = "/courses/{course}/map"
RULES = {
    f"GET {MAP}": Rule.MEMBER,
    f"GET {MAP}/export": Rule.MEMBER,
    f"GET {MAP}/concepts/{{concept_id}}": Rule.MEMBER,
    f"GET {MAP}/status": Rule.STAFF,
    f"GET {MAP}/removed": Rule.TEACHER,
    f"POST {MAP}/builds": Rule.TEACHER,
    f"POST {MAP}/concepts": Rule.TEACHER,
    f"PATCH {MAP}/concepts/{{concept_id}}": Rule.TEACHER,
    f"DELETE {MAP}/concepts/{{concept_id}}": Rule.TEACHER,
    f"POST {MAP}/concepts/{{concept_id}}/merge": Rule.TEACHER,
    f"POST {MAP}/concepts/{{concept_id}}/restore": Rule.TEACHER,
    f"PATCH {MAP}/topics/{{topic_id}}": Rule.TEACHER,
    f"POST {MAP}/links": Rule.TEACHER,
    f"DELETE {MAP}/links/{{before}}/{{after}}": Rule.TEACHER,
}
BODIES = {
    f"PATCH {MAP}/concepts/{{concept_id}}": {"name": "composite rule"},
    f"PATCH {MAP}/topics/{{topic_id}}": {"name": "Foundations"},
}


def seed(site, school):
    ids = known_map(site, school.course.id)
    BODIES[f"POST {MAP}/concepts/{{concept_id}}/merge"] = {"into": ids["continuity"]}
    return {
        "concept_id": ids["chain rule"],
        "topic_id": next(iter(map_of(site, school.course.id).topics)),
        "before": ids["function"],
        "after": ids["limit"],
    }
