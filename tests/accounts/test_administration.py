import json

from tests.support.school import PASSWORD


def test_an_admin_makes_a_teacher_who_needs_no_email(school):
    made = school.admin.api.ok("POST", "/users", json={"name": "Zoë O'Neill", "can_teach": True})
    assert made["username"] == "zoe.oneill"
    login = {"username": made["username"], "password": made["password"]}
    assert school.stranger.ok("POST", "/sign-in", json=login)["can_teach"]
    again = school.admin.api.ok("POST", "/users", json={"name": "Zoe ONeill"})
    assert again["username"] == "zoe.oneill2"


def test_a_search_is_text_not_a_pattern(school):
    def found(text):
        return [
            user["username"]
            for user in school.admin.api.ok("GET", "/users", params={"search": text})
        ]

    assert found("LINDQ") == ["sofia"]
    assert found("%") == []


def test_a_disabled_account_is_shut_out_at_once(school):
    school.admin.api.ok("PATCH", f"/users/{school.student.user.id}", json={"is_disabled": True})
    assert school.student.api.get("/me").status_code == 401
    login = {"username": "sofia", "password": PASSWORD}
    assert school.stranger.post("/sign-in", json=login).status_code == 403


def test_an_admin_cannot_lock_themselves_out(school):
    own = f"/users/{school.admin.user.id}"
    assert school.admin.api.patch(own, json={"is_admin": False}).status_code == 409
    assert school.admin.api.delete(own).status_code == 409


def test_an_export_holds_the_users_own_rows_and_no_secret(school):
    export = school.student.api.ok("GET", "/me/export")
    assert [user["username"] for user in export["users"]] == ["sofia"]
    assert [row["course_id"] for row in export["enrolments"]] == [school.course.id]
    assert "_hash" not in json.dumps(export)


def test_erasing_a_user_takes_their_enrolments_with_them(school):
    school.admin.api.ok("DELETE", f"/users/{school.student.user.id}")
    people = school.teacher.api.ok("GET", "/courses/calculus/people")
    assert {person["username"] for person in people} == {"theresa", "anil", "max"}
