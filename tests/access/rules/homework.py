from tests.access.rule import Rule
from tests.access.rules import exercises

ALL = "/courses/{course}/homework"
ONE = f"{ALL}/{{assignment_id}}"
PROBLEM = "problems/{problem_id}"
STUDENT = f"{ONE}/students/{{user_id}}"
RULES = {
    f"GET {ALL}": Rule.MEMBER,
    f"GET {ONE}": Rule.MEMBER,
    f"POST {ONE}/{PROBLEM}/replies": Rule.MEMBER,
    f"POST {ONE}/{PROBLEM}/hints": Rule.MEMBER,
    f"POST {ONE}/hand-in": Rule.MEMBER,
    f"POST {ALL}": Rule.STAFF,
    f"GET {ONE}/plan": Rule.STAFF,
    f"PUT {ONE}/plan": Rule.STAFF,
    f"GET {ONE}/results": Rule.STAFF,
    f"GET {ONE}/results.csv": Rule.STAFF,
    f"GET {STUDENT}": Rule.STAFF,
    f"PUT {STUDENT}/deadline": Rule.STAFF,
    f"PUT {STUDENT}/{PROBLEM}/credit": Rule.STAFF,
}
BODIES = {
    f"POST {ONE}/{PROBLEM}/replies": {"text": "5"},
    f"PUT {STUDENT}/deadline": {"due_at": None},
    f"PUT {STUDENT}/{PROBLEM}/credit": {"credit": 1},
}


def seed(site, school):
    plan = BODIES[f"PUT {ONE}/plan"] = {"title": "Sums", "problems": [exercises.seed(site, school)]}
    made = school.teacher.api.ok("POST", "/courses/calculus/homework", json=plan)
    paper = school.student.api.ok("GET", f"/courses/calculus/homework/{made['id']}")
    return {
        "assignment_id": made["id"],
        "problem_id": paper["problems"][0]["id"],
        "user_id": school.student.user.id,
    }
