import json

import pytest
from sqlalchemy import update

from chalkmark.core.columns import now
from chalkmark.core.jobs.running import fan_out, run_pending
from chalkmark.core.tables import Job
from tests.support.receivers import mail_server, webhook_server

DISCLOSURE = "my stepdad hurts me when he drinks and im scared of going home"
CONTACTS = "/courses/calculus/safety-contacts"


def disclose(person):
    path = f"/courses/{person.member.course.slug}/checks"
    return person.api.post(path, json={"problem": "", "working": DISCLOSURE}).json().get("detail")


def waiting(person):
    return person.api.ok("GET", "/safety/duty")["unacknowledged"]


def address(person):
    [incident] = person.api.ok("GET", "/safety/incidents")
    return f"/safety/incidents/{incident['id']}"


def let_time_pass(site):
    fan_out(site)
    with site.db.write() as db:
        db.execute(update(Job).values(due_at=now()))
    return run_pending(site)


def configure(school, **changes):
    settings = school.admin.api.ok("GET", "/safety/settings") | changes
    return school.admin.api.ok("PUT", "/safety/settings", json=settings)


def test_the_reply_is_the_schools_and_names_who_will_see(school):
    configure(school, help_lines="Room 12 is always open.")
    school.teacher.api.ok("POST", CONTACTS, json={"login": "hugo"})
    reply = disclose(school.student)
    assert "Room 12 is always open." in reply
    assert "Hugo Brandt and Theresa Okafor will be shown" in reply
    assert reply.endswith("Are you safe right now?")


def test_only_contacts_learn_of_an_incident(school):
    disclose(school.student)
    disclose(school.student)
    others = (school.assistant, school.student, school.other_teacher, school.admin)
    assert waiting(school.teacher) == 1
    assert [waiting(person) for person in others] == [0, 0, 0, 0]
    assert [person.api.ok("GET", "/safety/incidents") for person in others] == [[], [], [], []]

    school.teacher.api.ok("POST", CONTACTS, json={"login": "hugo"})
    assert school.other_teacher.api.ok("GET", address(school.teacher))["message"] == DISCLOSURE
    school.teacher.api.ok("DELETE", f"{CONTACTS}/{school.other_teacher.user.id}")
    assert school.other_teacher.api.get(address(school.teacher)).status_code == 404


def test_a_contact_of_the_site_is_beyond_a_teachers_reach(school):
    school.admin.api.ok("POST", "/safety/contacts", json={"login": "anil"})
    assert school.teacher.api.delete(f"{CONTACTS}/{school.assistant.user.id}").status_code == 404
    disclose(school.other_student)
    assert school.assistant.api.ok("GET", "/safety/duty") == {
        "is_contact": True,
        "unacknowledged": 1,
    }


def test_a_student_cannot_be_a_contact(school):
    response = school.teacher.api.post(CONTACTS, json={"login": "max"})
    assert response.json()["detail"] == "Max Tan is a student, so cannot be a safety contact."
    assert not school.classmate.api.ok("GET", "/safety/duty")["is_contact"]


def test_admins_stand_in_for_a_course_with_no_contact(school):
    school.admin.api.ok("PATCH", f"/users/{school.teacher.user.id}", json={"is_disabled": True})
    assert "Ingrid Castellanos will be shown" in disclose(school.student)
    assert waiting(school.admin) == 1


def test_looks_notes_and_changes_are_logged(school):
    disclose(school.student)
    api, incident = school.teacher.api, address(school.teacher)
    api.ok("GET", incident)
    assert waiting(school.teacher) == 1
    seen = api.ok("PATCH", incident, json={"status": "acknowledged", "note": "Rang the counsellor"})
    assert [(entry["kind"], entry["text"]) for entry in seen["log"]] == [
        ("looked", ""),
        ("note", "Rang the counsellor"),
        ("status", "acknowledged"),
    ]
    assert {entry["author"] for entry in seen["log"]} == {"Theresa Okafor (theresa)"}
    assert waiting(school.teacher) == 0
    assert "counsellor" not in school.student.api.get("/me/export").text

    api.ok("PATCH", incident, json={"status": "resolved"})
    assert api.ok("GET", "/safety/incidents") == []
    assert len(api.ok("GET", "/safety/incidents", params={"closed": True})) == 1


def test_only_an_unacknowledged_incident_escalates(site, school):
    disclose(school.student)
    school.teacher.api.ok("PATCH", address(school.teacher), json={"status": "acknowledged"})
    disclose(school.classmate)
    run_pending(site)
    assert waiting(school.admin) == 0
    let_time_pass(site)
    [escalated] = school.admin.api.ok("GET", "/safety/incidents")
    assert escalated["student"]["name"] == "Max Tan"


@pytest.mark.sqlite
def test_notices_carry_a_link_and_nothing_of_the_student(site, school, server):
    with mail_server() as (port, mails), webhook_server() as (url, posts):
        mail = {"host": "127.0.0.1", "port": port, "security": "none", "sender": "a@school.example"}
        saved = configure(school, mail=mail, webhook=f"{url}/secret")
        assert "secret" not in json.dumps(saved)
        configure(school, escalate_after_minutes=5)
        disclose(school.student)
        assert run_pending(site) == []
        assert let_time_pass(site) == []

    assert [mail["To"] for mail in mails] == [
        "theresa@school.example",
        "ingrid@school.example, theresa@school.example",
    ]
    assert [(path, body["event"]) for path, body in posts] == [
        ("/secret", "raised"),
        ("/secret", "escalated"),
    ]
    for sent in (mails[0].get_content(), json.dumps(posts[0])):
        assert server + address(school.teacher).replace("/incidents", "") in sent
        assert not [word for word in ("Sofia", "sofia", "stepdad", "abuse") if word in sent]


@pytest.mark.sqlite
def test_a_failing_webhook_shows_in_a_trial_and_in_the_log(site, school):
    with webhook_server(status=500) as (url, _):
        configure(school, webhook=url)
        assert school.admin.api.ok("POST", "/safety/settings/test") == [
            {"channel": "webhook", "error": "The webhook answered with status 500."}
        ]
        disclose(school.student)
        for _ in range(5):
            let_time_pass(site)
    log = school.teacher.api.ok("GET", address(school.teacher))["log"]
    assert "The webhook could not be reached" in [entry["text"] for entry in log]
