from tests.access.rule import Rule

BANK = "/courses/{course}/bank"
RECIPE = {"statement": "What is 2 + 3?", "answer": "5"}
RULES = dict.fromkeys(
    [
        f"GET {BANK}",
        f"POST {BANK}",
        f"POST {BANK}/preview",
        f"POST {BANK}/suggestion",
        f"POST {BANK}/import",
        f"GET {BANK}/export",
        f"GET {BANK}/found",
        f"GET {BANK}/templates",
        f"PUT {BANK}/{{exercise_id}}",
        f"DELETE {BANK}/{{exercise_id}}",
    ],
    Rule.STAFF,
)
BODIES = {f"PUT {BANK}/{{exercise_id}}": {"recipe": RECIPE}}


def seed(site, school):
    added = school.teacher.api.ok("POST", "/courses/calculus/bank", json={"recipe": RECIPE})
    return {"exercise_id": added["id"]}
