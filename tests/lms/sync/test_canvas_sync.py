import jwt
import pytest

from chalkmark.core.jobs.running import run_pending
from chalkmark.lms.directory import note_own_column
from chalkmark.lms.sync.jobs import SCHEDULES
from tests.support.fake_canvas import ANA, BEN, CHEN, FUTURE, PAST, assignment
from tests.support.fake_lms import Response, connect
from tests.support.incidental import without_ids_and_times
from tests.support.maps import FILES

TEXT = b"Some notes on the subject, number "


def test_a_first_launch_pulls_the_course_and_a_grade_reaches_the_record(site, synced, canvas):
    for name, text in FILES.items():
        canvas.add_file(name, text.encode())
    canvas.assignments[0]["name"] = "The chain rule"
    canvas.grade("11", ANA, 15, submitted_at=PAST, late=True)
    canvas.grade("11", BEN, 3, posted_at=None, cached_due_date="2099-02-01T00:00:00Z")
    canvas.grade("11", CHEN, None, excused=True)
    canvas.grade("12", CHEN, 900)
    connect(site, synced.school.course, canvas)
    ana = synced.launch(sub="opaque", legacy_id=f"legacy-{ANA}", name="Ana")

    report = synced.report()
    assert (report["people"], report["documents"], report["unposted_grades"]) == (4, 3, 1)
    assert [note["name"] for note in report["failed"]] == ["Homework 10"]
    assert set(synced.assignments()) == {"The chain rule", "Homework 10", "Midterm"}
    assert synced.scores("The chain rule") == {"Ana Núñez": 15}
    first = synced.teacher("GET", "/lms")["link"]["handed_in"][0]
    assert (first["submitted"], first["late"], first["excused"], first["graded"]) == (1, 1, 1, 1)
    lines = synced.teacher("GET", f"/assignments/{first['assignment_id']}/grades")
    assert [line["name"] for line in lines if line["extended_to"]] == ["Ben O'Neil"]
    assert all("Authorization" not in each.headers for each in canvas.storage_requests)

    def record():
        whole = ana.ok("GET", "/courses/calculus/record")
        outcomes = [each["outcome"] for each in whole["evidence"]]
        return outcomes, [each["text"] for each in whole["memories"]], whole["profile"]["grade"]

    assert record() == ([0.75], ["Scored 15 out of 20 on “The chain rule”."], 0.75)
    canvas.grade("11", ANA, 20)
    [every_two_hours] = SCHEDULES
    every_two_hours.run(site)
    assert synced.report()["fetched"] == 0
    assert len(canvas.storage_requests) == 2
    assert record() == ([1.0], ["Scored 20 out of 20 on “The chain rule”."], 1.0)
    canvas.grade("11", ANA, 19.25, posted_at=None)
    synced.sync()
    assert record() == ([], [], None)
    assert "19.25" not in without_ids_and_times(ana.get("/me/export").text)


@pytest.mark.sqlite
def test_what_canvas_keeps_from_students_is_kept_from_them_here(site, synced, canvas):
    def file(name, **more):
        return canvas.add_file(f"{name}.txt", TEXT + name.encode(), **more)

    def module(*things, **more):
        items = [{"type": "File", "content_id": thing["id"]} for thing in things]
        canvas.modules.append({"id": str(len(canvas.modules)), "name": "A", "items": items} | more)
        return items

    canvas.folders += [
        {"id": "2", "name": "Keys", "parent_folder_id": "1", "locked": True},
        {"id": "3", "name": "Old", "parent_folder_id": "2"},
    ]
    shared, loose, locked = file("shared"), file("loose"), file("locked", locked=True)
    file("link-only", hidden=True)
    file("later", unlock_at=FUTURE)
    file("closed", lock_at=PAST)
    file("in-folder", folder_id="3")
    module(shared, file("draft"), published=False)
    module(shared, locked)
    module(file("earned"), prerequisite_module_ids=["0"])
    module(file("first"), file("second"), require_sequential_progress=True)[0].update(
        completion_requirement={"type": "must_view"}
    )
    module(file("next-week"), unlock_at=FUTURE).append({"type": "Assignment", "content_id": "11"})
    copy = canvas.add_file("copy.txt", TEXT + b"closed")
    canvas.add_page("Slope", "<p>Rise over run.</p>")
    canvas.add_page("Solutions", f'<a href="/files/{loose["id"]}">x = 4</a>', published=False)
    canvas.add_page("Video", f'<iframe src="/courses/7/files/{copy["id"]}/preview?a"></iframe>')
    canvas.assignments[1]["only_visible_to_overrides"] = True
    connect(site, synced.school.course, canvas)

    assert synced.sync()["failed"] == []
    always = {"Syllabus.html", "Slope.html", "shared.txt", "first.txt", "copy.txt"}
    assert synced.files() == always | {"loose.txt"}
    assert len(synced.files(staff=True)) == 16
    seen = synced.assignments()
    assert (set(seen), seen["Homework 1"]["description"]) == ({"Homework 1", "Midterm"}, "")

    locked["locked"] = False
    canvas.tabs = [{"id": "files", "hidden": True}]
    loose["display_name"] = "renamed.txt"
    assert synced.sync()["fetched"] == 0
    assert synced.files() == always | {"locked.txt"}
    assert "renamed.txt" in synced.files(staff=True)

    canvas.course["workflow_state"] = "unpublished"
    synced.sync()
    assert (synced.files(), synced.assignments()) == (set(), {})
    canvas.course["workflow_state"] = "available"
    synced.launch(rest_id=ANA)
    synced.report()
    assert synced.files() == always | {"locked.txt"}


@pytest.mark.sqlite
def test_refusals_and_outages_lose_nothing(site, synced, canvas):
    notes = canvas.add_file("notes.txt", TEXT)
    canvas.add_file("slides.pdf", b"<!DOCTYPE html><title>Log in</title>")
    canvas.add_file("old.doc", b"?")
    canvas.add_page("Slope", "<p>Rise over run.</p>")
    canvas.grade("11", ANA, 15)
    connect(site, synced.school.course, canvas)
    web_page, old_format = (note["reason"] for note in synced.sync()["failed"])
    assert "web page" in web_page
    assert "Save it as" in old_format

    def state():
        return synced.files(), synced.scores("Homework 1"), synced.teacher("GET", "/people")

    before = state()
    for denied in ({"/files", "/users", "/submissions"}, {"/modules"}):
        canvas.denied = denied
        assert len(synced.sync()["failed"]) == 3
        assert state() == before
    canvas.denied, canvas.interruptions = set(), [Response(b"", 503)] * 4
    synced.teacher("POST", "/lms/sync")
    [to_be_retried] = run_pending(site)
    assert "failed (503)" in synced.teacher("GET", "/lms")["link"]["report"]["error"]
    assert "UnavailableError" in to_be_retried

    # Uploaded again, a file has a new id. Deleted, it is only hidden here.
    canvas.files = []
    canvas.add_file(notes["display_name"], TEXT + b"2")
    assert synced.sync()["fetched"] == 1
    assert synced.files(staff=True) == synced.files() == before[0]
    canvas.files, canvas.assignments = [], canvas.assignments[1:]
    synced.sync()
    assert synced.files(staff=True) - synced.files() == {"notes.txt"}
    assert "Homework 1" not in synced.assignments()
    canvas.expire_token()
    assert "Connect again" in synced.sync()["error"]
    assert synced.scores("Homework 1") == before[1]


@pytest.mark.sqlite
def test_a_webhook_prompts_a_sync_which_brings_no_score_of_ours_back(site, synced, canvas):
    school = synced.school
    link = connect(site, school.course, canvas)
    ours = assignment("20", "Set 1", 10, submission_types=["external_tool"], due_at=FUTURE)
    canvas.assignments += [ours, assignment("21", "Set 1", 10)]
    synced.sync()
    with site.db.write() as db:
        note_own_column(db, school.course.id, f"{canvas.url}/api/lti/line_items/1", "Set 1")
    canvas.grade("20", ANA, 9)
    canvas.grade("21", ANA, 2)

    address = school.admin.api.ok("POST", f"/settings/lms/{link.lms_id}/webhook")["url"]
    event = {"metadata": {"context_type": "Course", "context_id": str(21 * 10**13 + 7)}}
    canvas.requests.clear()
    assert school.stranger.post(address + "x", json=event).status_code == 404
    assert school.stranger.post(address, content=b"{no").status_code == 422
    assert school.stranger.post(address, json={"body": {"course_id": "8"}}).status_code == 202
    synced.report()
    assert canvas.requests == []
    for _ in range(3):
        school.stranger.ok("POST", address, content=jwt.encode(event, "k" * 32))
    assert synced.report()["grades"] == 1
    assert sum(each.path.endswith("/courses/7") for each in canvas.requests) == 1

    ours["name"] = "Renamed"
    synced.sync()
    assert len(synced.teacher("GET", "/assignments")) == 5
    assert synced.scores("Set 1") == {"Ana Núñez": 2}
