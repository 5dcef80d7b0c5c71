import csv
import io
import multiprocessing
import os
import threading
import zipfile

import pytest
from sqlalchemy import select

from chalkmark.accounts.personal_data import erase_user
from chalkmark.accounts.users import get_user
from chalkmark.checks.batches import examining
from chalkmark.core.jobs.running import run_pending
from chalkmark.core.spreadsheets import read_sheets
from chalkmark.learners.tables import Evidence, UnlinkedWork
from tests.support.batches import (
    BATCHES,
    doomed_worker,
    drill,
    filed_problems,
    sheet,
    zipped,
)
from tests.support.maps import without_embeddings
from tests.support.photos import printed, saved
from tests.support.waiting import until

PROBLEM = "Solve 2(x - 3) = 10"
RIGHT, SLIP = "2x - 6 = 10\nx = 8", "2x - 3 = 10\nx = 6.5"
CLASS = sheet(
    ["Student", "Working"],
    ["sofia@school.example", SLIP],
    ["Tan, Max", "2x-3=10\n2x=13"],
    ["Olivia Moreau", RIGHT],
    ['=HYPERLINK("x")', "{=1+1}\n" * 201],
    ["Absent", ""],
)


class Sent:
    def __init__(self, site, school, name, content, **fields):
        without_embeddings(site)
        self.site, self.api = site, school.assistant.api
        made = self.api.ok("POST", BATCHES, files={"files": (name, content)}, data=fields)
        self.path = f"{BATCHES}/{made['id']}"

    def ask(self, method="GET", path="", **options):
        return self.api.ok(method, self.path + path, **options)

    def rows(self):
        assert not run_pending(self.site)
        return self.ask(path="/results")["rows"]

    def amend(self, row, **change):
        self.ask("PATCH", f"/items/{row['id']}", json=change)
        return next(each for each in self.rows() if each["id"] == row["id"])


def outcomes(site, person):
    with site.db.read() as db:
        queries = (
            select(t.outcome).filter_by(user_id=person.user.id) for t in (Evidence, UnlinkedWork)
        )
        return [outcome for query in queries for outcome in db.scalars(query)]


def stored_photos(site):
    return [path for path in (site.settings.home / "files").rglob("*") if path.is_file()]


def test_a_class_is_checked_grouped_exported_and_taken_back(site, school):
    batch = Sent(site, school, "class.csv", CLASS, problem=PROBLEM)
    sofia, max_tan, outsider, too_long, absent = batch.rows()
    progress = batch.ask()
    assert [progress[key] for key in ("state", "checked", "failed", "unmatched")] == [
        "done",
        3,
        2,
        3,
    ]
    assert "200 steps" in too_long["error"]
    assert absent["error"] == "There is no working."
    assert (outsider["verdict"], outsider["check_id"]) == ("correct", None)
    [group] = batch.ask(path="/results")["groups"]
    assert (group["code"], group["students"]) == ("DISTRIBUTION_ERROR", 2)
    assert [line["item_ids"] for line in group["lines"]] == [[sofia["id"], max_tan["id"]]]

    [check] = school.student.api.ok("GET", "/courses/calculus/checks")
    assert (check["id"], check["handed_in"]) == (sofia["check_id"], True)
    assert school.student.api.delete(f"/courses/calculus/checks/{check['id']}").status_code == 409
    assert outcomes(site, school.student) == [0]

    text = batch.api.get(f"{batch.path}/export").content.decode("utf-8-sig")
    table = list(csv.DictReader(io.StringIO(text)))
    assert (table[0]["Name"], table[0]["First wrong line"]) == ("Sofia Lindqvist", "1")
    assert table[3]["Name"] == '\'=HYPERLINK("x")'
    book = io.BytesIO(batch.api.get(f"{batch.path}/export?format=xlsx").content)
    solutions, mistakes = read_sheets(book, site.settings)
    assert (solutions[4][0], mistakes[1][-1]) == ('=HYPERLINK("x")', "Sofia Lindqvist, Max Tan")
    assert b"<f" not in zipfile.ZipFile(book).read("xl/worksheets/sheet1.xml")

    # It turns out that the right solution was Sofia's, and the wrong one was not.
    stranger = {"student_id": school.other_student.user.id}
    assert batch.api.patch(f"{batch.path}/items/{sofia['id']}", json=stranger).status_code == 422
    assert batch.amend(sofia, student_id=None)["check_id"] is None
    assert outcomes(site, school.student) == []
    batch.amend(outsider, student_id=school.student.user.id)
    assert outcomes(site, school.student) == [1]

    again = Sent(site, school, "class.csv", CLASS, problem=PROBLEM)
    assert again.rows()[1]["check_id"] == max_tan["check_id"]
    again.ask("DELETE", params={"with_checks": True})
    assert not run_pending(site)
    assert (outcomes(site, school.student), outcomes(site, school.classmate)) == ([1], [0])
    batch.ask("DELETE")
    assert batch.api.ok("GET", BATCHES) == []
    assert len(filed_problems(site)) == 2


def test_nothing_is_filed_once_paused_and_a_fault_fails_one_item(site, school, monkeypatch):
    batch = Sent(site, school, "drill.csv", drill(3))
    assess = examining.assess

    def pausing(*arguments, **options):
        batch.ask("POST", "/pause")
        return assess(*arguments, **options)

    monkeypatch.setattr(examining, "assess", pausing)
    assert {row["state"] for row in batch.rows()} == {"waiting"}
    assert batch.ask()["state"] == "paused"
    assert batch.ask("POST", "/cancel")["state"] == "cancelled"
    assert {row["state"] for row in batch.rows()} == {"cancelled"}
    assert filed_problems(site) == []

    def faulty(site, work, **options):
        assert "x - 3" not in work.problem
        return assess(site, work, **options)

    monkeypatch.setattr(examining, "assess", faulty)
    batch.ask("POST", "/resume")
    rows = batch.rows()
    assert [row["verdict"] for row in rows] == ["correct", None, "correct"]
    monkeypatch.undo()
    assert batch.amend(rows[1])["verdict"] == "incorrect"


def test_a_photo_is_no_evidence_until_it_is_confirmed(site, school, scripted_model):
    scripted_model.use(site)
    scripted_model.say({"lines": [{"text": "2x - 3 = 10", "doubtful": True}]})
    page = saved(printed("2x - 6 = 10"))
    files = {"sofia/1.png": page, "sofia/2.png": page, "Max Tan.jpg": b"not a photo"}
    batch = Sent(site, school, "photos.zip", zipped(files), problem=PROBLEM)
    damaged, row = batch.rows()
    assert "damaged" in damaged["error"]
    assert (row["verdict"], row["unconfirmed"], row["check_id"]) == ("incorrect", True, None)
    item = batch.ask(path=f"/items/{row['id']}")
    assert (item["pages"], item["cautions"][-1]) == (2, "Unsure of: 2x - 3 = 10")
    assert batch.api.get(f"{batch.path}/items/{row['id']}/pages/2").content.startswith(b"\xff\xd8")
    assert batch.amend(row, student_id=school.student.user.id)["unconfirmed"]
    assert (filed_problems(site), outcomes(site, school.student)) == ([], [])

    assert batch.amend(row, working=RIGHT)["verdict"] == "correct"
    assert outcomes(site, school.student) == [1]

    with site.db.write() as db:
        erase_user(db, get_user(db, school.student.user.id))
    assert (len(batch.rows()), len(stored_photos(site))) == (1, 1)
    batch.ask("DELETE")
    assert not run_pending(site)
    assert stored_photos(site) == []


@pytest.mark.sqlite
def test_an_upload_that_cannot_be_used_says_why_and_leaves_nothing(site, school, monkeypatch):
    monkeypatch.setenv("CHALKMARK_MAX_BATCH_SOLUTIONS", "2")
    refusals = [
        ("a.csv", b"Name,Mark\nMax Tan,7", {}, "header row with “Working”"),
        ("a.csv", b"", {}, "empty"),
        ("a.zip", b"PK", {}, "corrupt"),
        ("a.zip", zipped({}), {}, "no solutions"),
        ("a.docx", b"PK", {}, "not a spreadsheet"),
        ("a.csv", drill(3), {}, "at most 2 solutions"),
        ("a.csv", drill(1), {"subject": "alchemy"}, "calculus"),
    ]
    for name, content, fields, reason in refusals:
        reply = school.teacher.api.post(BATCHES, files={"files": (name, content)}, data=fields)
        assert reply.is_client_error
        assert reason in reply.json()["detail"]
    assert school.teacher.api.ok("GET", BATCHES) == []


@pytest.mark.soak
def test_a_batch_goes_on_by_itself_after_each_kill_and_files_each_item_once(site, school):
    batch = Sent(site, school, "drill.csv", drill(600))
    for goal in (1, 150, 300, 600):
        with doomed_worker(site):
            until(lambda goal=goal: batch.ask()["checked"] >= goal)
    assert not run_pending(site)
    problems = filed_problems(site)
    assert len(problems) == len(set(problems)) == 600
    assert (outcomes(site, school.student), outcomes(site, school.classmate)) == (
        [1] * 300,
        [0] * 300,
    )


@pytest.mark.soak
def test_an_item_that_kills_its_process_fails_alone(site, school):
    files = {"a.csv": drill(20), "sofia.png": b""}
    batch = Sent(site, school, "all.zip", zipped(files))
    [photo] = stored_photos(site)
    photo.unlink()
    os.mkfifo(photo)
    others = set(multiprocessing.active_children())

    def kill_whoever_reads_it():
        for _ in ("in the pool", "alone"):
            with photo.open("wb"):
                for process in set(multiprocessing.active_children()) - others:
                    process.kill()
                    process.join()

    threading.Thread(target=kill_whoever_reads_it, daemon=True).start()
    *typed, killer = batch.rows()
    assert {row["state"] for row in typed} == {"checked"}
    assert "stopped its process" in killer["error"]
