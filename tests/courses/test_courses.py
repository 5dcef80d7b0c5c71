import io

from chalkmark.core.jobs.running import run_pending

NEW_STUDENT = {"name": "Noor Haddad", "username": "Noor", "password": "quiet maple river"}


def test_teachers_create_courses_and_students_cannot(school):
    course = school.teacher.api.ok("POST", "/courses", json={"title": "Calculus"})
    assert (course["slug"], course["role"]) == ("calculus-2", "teacher")
    assert school.student.api.post("/courses", json={"title": "Mine"}).status_code == 403
    taken = school.teacher.api.post("/courses", json={"title": "Again", "slug": "History"})
    assert taken.status_code == 409


def test_people_see_their_own_courses_and_an_admin_sees_all(school):
    def slugs(person):
        return [course["slug"] for course in person.api.ok("GET", "/courses")]

    assert slugs(school.student) == ["calculus"]
    assert slugs(school.admin) == ["calculus", "history"]


def test_a_new_student_joins_by_code_with_no_email(school):
    invitation = school.assistant.api.ok("GET", "/courses/calculus/invitation")
    assert invitation["url"].endswith(f"/join/{invitation['code']}")
    assert invitation["qr_code"].startswith("data:image/svg+xml")
    typed = f"{invitation['code'][:4]}-{invitation['code'][4:]}".lower()
    school.stranger.ok("POST", f"/join/{typed}/account", json=NEW_STUDENT)
    assert school.stranger.ok("GET", "/courses/calculus")["role"] == "student"


def test_nobody_can_take_the_name_as_which_commands_speak(school):
    join = f"/join/{school.course.join_code}/account"
    response = school.stranger.post(join, json={**NEW_STUDENT, "username": "Terminal"})
    assert response.status_code == 409
    assert (
        school.admin.api.ok("POST", "/users", json={"name": "Terminal"})["username"] == "terminal2"
    )


def test_a_renewed_or_closed_code_lets_nobody_in(school):
    new_code = school.teacher.api.ok("POST", "/courses/calculus/invitation")["code"]
    assert school.other_student.api.post(f"/join/{school.course.join_code}").status_code == 404
    assert school.stranger.ok("GET", f"/join/{new_code}") == {"title": "Calculus"}
    school.teacher.api.ok("PATCH", "/courses/calculus", json={"is_open": False})
    assert school.stranger.post(f"/join/{new_code}/account", json=NEW_STUDENT).status_code == 404


def test_a_teacher_who_scans_their_own_code_stays_a_teacher(school):
    assert school.teacher.api.ok("POST", f"/join/{school.course.join_code}")["role"] == "teacher"


def test_a_course_keeps_its_last_teacher(school):
    own = f"/courses/calculus/people/{school.teacher.user.id}"
    assert school.teacher.api.patch(own, json={"role": "student"}).status_code == 409
    assert school.teacher.api.delete(own).status_code == 409


def test_staff_reset_a_students_password(school):
    path = f"/courses/calculus/people/{school.student.user.id}/password-reset"
    login = school.assistant.api.ok("POST", path)
    assert school.student.api.get("/me").status_code == 401
    assert school.stranger.ok("POST", "/sign-in", json=login)["must_change_password"]


def test_enrolling_someone_does_not_let_a_teacher_take_over_their_account(school):
    for victim in (school.admin, school.other_teacher, school.other_student):
        added = {"username": victim.user.username}
        school.teacher.api.ok("POST", "/courses/calculus/people", json=added)
        path = f"/courses/calculus/people/{victim.user.id}/password-reset"
        assert school.teacher.api.post(path).status_code == 403


def test_deleting_a_course_deletes_its_files(site, school):
    own, other = f"courses/{school.course.id}/notes", "courses/another/notes"
    for key in (own, other):
        site.files.put(key, io.BytesIO(b"notes"))
    school.teacher.api.ok("DELETE", "/courses/calculus")
    assert run_pending(site) == []
    assert (site.files.exists(own), site.files.exists(other)) == (False, True)
    assert school.student.api.ok("GET", "/courses") == []
