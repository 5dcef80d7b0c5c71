from datetime import timedelta

import pytest
from sqlalchemy import update

from chalkmark.checks.photos.vision import TRANSCRIBE
from chalkmark.core import models
from chalkmark.core.columns import now
from chalkmark.core.jobs.running import run_pending
from chalkmark.core.models.tables import ModelUse
from chalkmark.core.tables import Job
from chalkmark.dialogue.safety.screening import SCREEN


@pytest.mark.parametrize("setting_overrides", [{"model_calls_a_minute": 2}])
def test_one_student_who_asks_too_often_does_not_slow_the_class(site, school, scripted_model):
    scripted_model.use(site)

    def is_asked(person):
        scripted_model.say({"lines": []})
        spender = models.Spender(school.course.id, person.user.id)
        answer = models.ask(site, TRANSCRIBE, {"count": 1}, local=lambda: None, spender=spender)
        return answer.by_model

    assert [is_asked(school.student) for _ in range(3)] == [True, True, False]
    assert is_asked(school.classmate)


def test_past_a_budget_the_model_is_not_asked_except_about_safety(site, school, scripted_model):
    scripted_model.use(site)
    admin, student = school.admin.api, school.student.user.id

    def is_asked(user_id, task=TRANSCRIBE):
        scripted_model.say({"lines": []})
        spender = models.Spender(school.course.id, user_id)
        context = {"count": 1, "message": "Hi"}
        return models.ask(site, task, context, local=lambda: None, spender=spender).by_model

    admin.ok("PUT", "/budgets", json={"per_user_a_day": 1})
    assert [is_asked(student), is_asked(student)] == [True, False]
    assert is_asked(student, SCREEN)
    assert is_asked(school.classmate.user.id)
    admin.ok("PUT", f"/budgets/users/{student}", json={"tokens": 10**6})
    assert is_asked(student)
    admin.ok("PUT", f"/budgets/users/{student}", json={"tokens": None})
    budget = admin.ok("GET", f"/users/{student}/record")["budget"]
    assert budget["spent"] > budget["limit"] == 1

    admin.ok("PUT", f"/budgets/courses/{school.course.id}", json={"tokens": 1})
    assert not is_asked(school.teacher.user.id)
    with site.db.write() as db:
        db.execute(update(ModelUse).values(created_at=now() - timedelta(days=32)))
    assert is_asked(student)


def test_a_failed_job_is_shown_and_can_be_tried_again(site, school):
    admin, payload = school.admin.api, {"course_id": school.course.id}
    with site.db.write() as db:
        db.add(job := Job(handler="concepts.build", key="k", payload=payload, error="No room."))
        db.flush()
        job.due_at, job.attempts = None, 5
    status = admin.ok("GET", "/jobs")
    assert [each["error"] for each in status["failures"]] == ["No room."]
    assert (status["backlogs"][0]["failed"], status["is_stalled"]) == (1, False)

    admin.ok("POST", f"/jobs/{job.id}/retry")
    with site.db.write() as db:
        db.execute(update(Job).values(due_at=now() - timedelta(minutes=2)))
    assert admin.ok("GET", "/jobs")["is_stalled"]
    assert not run_pending(site)
    assert admin.ok("GET", "/jobs") == {"is_stalled": False, "backlogs": [], "failures": []}


def test_the_audit_log_outlives_staff_and_goes_with_the_student(school):
    admin, student = school.admin.api, school.student.user
    school.teacher.api.ok("POST", f"/courses/calculus/people/{student.id}/password-reset")
    exported = admin.ok("GET", f"/users/{student.id}/export")
    assert [each["action"] for each in exported["staff_accesses"]] == ["reset a password"]
    assert "safety_incidents" not in exported
    admin.ok("DELETE", f"/users/{school.teacher.user.id}")
    [line] = admin.ok("GET", "/audit-log", params={"search": "PASSWORD"})
    assert (line["staff_name"], line["user_name"]) == (school.teacher.user.name, student.name)
    admin.ok("DELETE", f"/users/{student.id}")
    assert {each["user_name"] for each in admin.ok("GET", "/audit-log")} == {None}
