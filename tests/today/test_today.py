from datetime import timedelta
from zoneinfo import ZoneInfo

import httpx
import icalendar

from chalkmark.core.columns import now
from chalkmark.learners.days import Clock
from chalkmark.today.overview import overview
from tests.support.record import COURSE, Record, in_days
from tests.support.routines import Player


def up_next(record):
    found = record.ask("GET", "/today")["next"]
    return found and (found["concept"]["name"], found["why"])


def fetch(url):
    return httpx.get(url, trust_env=False)


def test_a_course_with_nothing_in_it_still_has_a_today(school):
    today = school.student.api.ok("GET", f"{COURSE}/today")
    assert (today["next"], today["topics"], today["intake_done"]) == (None, [], False)
    assert len(today["progress"]) == 28


def test_the_next_concept_and_its_reason_follow_the_record(site, school):
    record = Record(site, school)
    assert up_next(record) == ("function", "It opens the way to limit and 3 more concepts.")
    record.master("function", "limit")
    record.set_assignment("Quiz", "continuity", due_at=in_days(2))
    assert up_next(record) == ("continuity", "You need it for “Quiz”, which is due soon.")
    record.work("derivative", 0)
    record.work("chain rule", 0)
    assert up_next(record) == (
        "derivative",
        "Your work shows a gap here, and chain rule rests on it.",
    )
    rates = record.ask("GET", "/schedule", "teacher")[-1]
    record.ask("PUT", f"/schedule/{rates['id']}", "teacher", json={"excluded": True})
    assert up_next(record)[0] == "continuity"
    record.master("continuity")
    assert up_next(record) is None


def test_an_unfinished_run_is_offered_to_its_own_student_for_a_week(site, school):
    record = Record(site, school)
    Player(school.student, "practice", length="2").say("stop")
    run = Player(school.student, "practice")
    assert [each["id"] for each in record.ask("GET", "/today")["unfinished"]] == [run.id]
    assert record.ask("GET", "/today", "classmate")["unfinished"] == []
    with site.db.read() as db:
        later = Clock(now() + timedelta(days=8), ZoneInfo("UTC"))
        assert overview(db, school.student.member, later).unfinished == []


def test_progress_is_told_by_day_and_by_topic(site, school):
    record = Record(site, school)
    record.work("function", 1, 1, 1, at=now() - timedelta(days=60))
    record.work("limit", 1, 1, at=now() - timedelta(days=2))
    record.work("limit", 1)
    today = record.ask("GET", "/today")
    days = [(day["worked"], day["begun"], day["mastered"]) for day in today["progress"]]
    assert days == [(0, 1, 1)] * 25 + [(2, 2, 1), (0, 2, 1), (1, 2, 2)]
    assert [(topic["mastered"], topic["concepts"]) for topic in today["topics"]] == [(2, 3), (0, 2)]


def test_the_feed_holds_ones_own_deadlines_and_reviews_until_it_is_revoked(site, school):
    record = Record(site, school)
    essay = record.set_assignment("Essay; part 1,\nEND:VEVENT", due_at=in_days(-1))
    record.set_assignment("Secret exam", due_at=in_days(5), published=False)
    record.grade(essay, extended_to="2090-05-01T12:00:00+02:00")
    record.ask("POST", "/cards/from-course", json={})
    assert len(record.ask("GET", "/today")["deadlines"]) == 1
    assert record.ask("GET", "/today", "classmate")["deadlines"] == []

    old, url = (record.ask("POST", "/calendar-feed")["url"] for _ in range(2))
    assert fetch(old).status_code == 404
    deadline, review = icalendar.Calendar.from_ical(fetch(url).content).events
    assert deadline["summary"] == f"Due: {essay['title']}"
    assert deadline.start.isoformat() == "2090-05-01T10:00:00+00:00"
    assert review["summary"] == "Calculus: 5 cards to review"
    record.ask("DELETE", "/calendar-feed")
    assert fetch(url).status_code == 404

    url = record.ask("POST", "/calendar-feed")["url"]
    record.ask("DELETE", f"/people/{record.learner.user_id}", "teacher")
    assert fetch(url).status_code == 404
