from datetime import UTC, datetime

import pytest

from chalkmark.courses.schedule import taught_topics
from chalkmark.courses.tables import ScheduledTopic
from tests.support.record import in_days

PAST, NOW, FUTURE = (datetime(2030, month, 1, tzinfo=UTC) for month in (1, 2, 3))


@pytest.mark.parametrize(
    ("dates", "excluded", "taught"),
    [
        ({}, "", "abcd"),
        ({}, "b", "acd"),
        ({"b": PAST}, "", "ab"),
        ({"c": FUTURE}, "", "ab"),
        ({"a": PAST, "d": FUTURE}, "", "abc"),
        ({"b": FUTURE, "d": PAST}, "", "ad"),
        ({"b": FUTURE}, "b", "acd"),
    ],
)
def test_which_topics_are_taught(dates, excluded, taught):
    schedule = {
        topic: ScheduledTopic(taught_from=dates.get(topic), excluded=topic in excluded)
        for topic in [*dates, *excluded]
    }
    assert taught_topics("abcd", schedule, NOW) == set(taught)


def test_a_corrected_grade_counts_once_and_a_cleared_one_not_at_all(record):
    quiz = record.set_assignment("Quiz 1", "limit", points=20)
    record.grade(quiz, score=4)
    low = record.standing("limit").mastery
    record.grade(quiz, score=19)
    assert record.standing("limit").mastery > 0.3 > low
    assert record.standing("limit").practice == 1
    assert record.ask("GET", "/profile")["grade"] == 0.95
    [memory] = record.ask("GET", "/memories")
    assert memory["text"] == "Scored 19 out of 20 on “Quiz 1”."
    record.grade(quiz, score=None)
    assert record.ask("GET", "/evidence") == record.ask("GET", "/memories") == []


def test_the_record_follows_an_assignment_as_it_is_published_changed_and_deleted(record):
    exam = record.set_assignment("Exam", "limit", published=False, due_at=in_days(3))
    record.grade(exam, score=10)
    assert "Exam" not in str(
        [record.ask("GET", path) for path in ("/record", "/today", "/assignments")]
    )

    def change(**fields):
        record.ask("PUT", f"/assignments/{exam['id']}", "teacher", json={"title": "Exam", **fields})
        record.settle()
        return [(row["concept"]["name"], row["outcome"]) for row in record.ask("GET", "/evidence")]

    assert change() == [("limit", 0.1)]
    assert change(points=10, concept_ids=[record.ids["function"]]) == [("function", 1)]
    record.ask("DELETE", f"/assignments/{exam['id']}", "teacher")
    record.settle()
    assert record.ask("GET", "/evidence") == record.ask("GET", "/memories") == []


def test_bad_entries_are_refused_whole_with_their_cause(record, school):
    def refusal(**fields):
        return record.refusal("POST", "/assignments", "teacher", json={"title": "Quiz", **fields})

    assert "before it opens" in refusal(opens_at=in_days(2), due_at=in_days(1))
    assert "check the year" in refusal(due_at="0026-01-01T00:00:00Z")
    assert "no such concept" in refusal(concept_ids=["nothing"])
    assert record.ask("GET", "/assignments") == []
    grades = f"/assignments/{record.set_assignment('Quiz', points=20)['id']}/grades"
    entries = [
        {"user_id": school.student.user.id, "score": 17},
        {"user_id": school.classmate.user.id, "score": 85},
    ]
    assert "Max Tan: 85 is not a score" in record.refusal("PATCH", grades, "teacher", json=entries)
    assert [line["score"] for line in record.ask("GET", grades, "teacher")] == [None, None]
