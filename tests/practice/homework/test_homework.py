import csv
import io
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import select, update

from chalkmark.accounts.personal_data import export_user
from chalkmark.accounts.tables import User
from chalkmark.core.columns import now
from chalkmark.core.jobs.running import run_pending
from chalkmark.courses import assignments
from chalkmark.courses.grades import grades_on
from chalkmark.courses.tables import Assignment, Course, Extension
from chalkmark.learners.records import Learner
from chalkmark.learners.tables import Evidence
from chalkmark.practice.homework.grading import grade_overdue
from chalkmark.practice.homework.known import known_problems
from chalkmark.practice.homework.tables import Reply
from tests.support.maps import known_map, without_embeddings

COURSE = "/courses/calculus"
VARYING = {
    "parameters": "a = 1000..9999",
    "statement": "A crate holds <<a>> bolts. How many bolts do 7 crates hold?",
    "answer": "7a",
    "solution": "Multiply <<a>> by 7.",
    "concepts": ["derivative"],
}
FIXED = {"statement": "Differentiate $x^{37} + 5x$.", "answer": "37x^36 + 5"}
WORDS = {"statement": "Why does ice float?", "answer": "it is less dense than water"}


def hours(count):
    return (now() + timedelta(hours=count)).isoformat()


class Homework:
    def __init__(self, school, recipes, **plan):
        self.school, self.staff = school, school.teacher.api
        self.bank = [
            self.staff.ok("POST", f"{COURSE}/bank", json={"recipe": r})["id"] for r in recipes
        ]
        problems = [{"exercise_id": each, "points": 2} for each in self.bank]
        self.plan = {"title": "Week 1", "attempts": 2, "problems": problems} | plan
        self.id = self.staff.ok("POST", f"{COURSE}/homework", json=self.plan)["id"]
        self.path = f"{COURSE}/homework/{self.id}"
        self.of_student = f"{self.path}/students/{school.student.user.id}"

    def paper(self, who=None):
        return (who or self.school.student).api.ok("GET", self.path)

    def send(self, text, index=0, who=None):
        problem = self.paper(who or self.school.teacher)["problems"][index]["id"]
        api = (who or self.school.student).api
        return api.post(f"{self.path}/problems/{problem}/replies", json={"text": text})

    def reply(self, text, index=0, who=None):
        return self.send(text, index, who).raise_for_status().json()["problems"][index]

    def answer(self, who=None):
        return str(7 * int(re.search(r"\d{4}", self.paper(who)["problems"][0]["statement"])[0]))

    def change(self, **plan):
        return self.staff.put(f"{self.path}/plan", json=self.plan | plan)

    def grades(self, site):
        with site.db.read() as db:
            return [(each.score, each.counts_as_evidence) for each in grades_on(db, self.id)]


@pytest.fixture
def homework(site, school):
    without_embeddings(site)
    return Homework(school, [VARYING, FIXED, WORDS])


def test_each_student_has_steady_numbers_of_their_own(homework, school):
    people = (school.student, school.classmate, school.assistant, school.teacher)
    answers = [homework.answer(who) for who in people]
    assert len(set(answers)) > 1
    assert answers == [homework.answer(who) for who in people]
    assert homework.reply(answers[0])["solved"]


def test_only_real_attempts_are_used_up(homework):
    for text in ("what does differentiate mean?", "x^37 + 5x", "37x^36", "37x^36"):
        problem = homework.reply(text, 1)
    assert [each["outcome"] for each in problem["replies"]] == [
        "no_answer",
        "no_answer",
        "incorrect",
    ]
    assert problem["attempts_left"] == 1
    assert homework.reply("5", 1)["attempts_left"] == 0
    assert homework.send("37x^36 + 5", 1).status_code == 409


def test_replies_sent_at_once_cannot_beat_the_limit(homework):
    with ThreadPoolExecutor(6) as pool:
        statuses = {each.status_code for each in pool.map(homework.send, "123456")}
    assert statuses <= {200, 409}
    assert 1 <= len(homework.paper()["problems"][0]["replies"]) <= 2


def test_no_answer_reaches_the_student_before_the_policy_allows(site, school, homework):
    api, secret = school.student.api, homework.answer()
    hints = f"{homework.path}/problems/{homework.paper()['problems'][0]['id']}/hints"
    sent = [api.post(hints).text for _ in range(4)] + [homework.send(each).text for each in "12"]
    sent += [api.get(f"{COURSE}/homework").text, api.get(homework.path).text]
    with site.db.read() as db:
        sent.append(str(export_user(db, school.student.user.id)))
    assert len(homework.paper()["problems"][0]["hints"]) == 3
    assert not re.search(rf"(?<![\w.]){secret}(?![\w])|37 ?x\^|less dense", " ".join(sent))

    policy = f"{COURSE}/assignments/{homework.id}/answer-policy"
    homework.staff.ok("PUT", policy, json={"mode": "after_attempts", "attempts": 2})
    assert secret in homework.paper()["problems"][0]["solution"]
    homework.staff.ok("PUT", policy, json={"mode": "open"})
    assert homework.paper()["problems"][1]["solution"] is None
    assert api.ok("POST", f"{homework.path}/hand-in")["problems"][1]["solution"]


def test_drafts_and_problems_not_yet_open_are_kept_from_students(school, homework):
    homework.change(opens_at=hours(1))
    assert (homework.paper()["state"], homework.paper()["problems"]) == ("upcoming", [])
    assert homework.send("1").status_code == 409
    homework.change(published=False)
    assert school.student.api.get(homework.path).status_code == 404
    assert school.student.api.ok("GET", f"{COURSE}/homework") == []


def test_handing_in_gives_a_grade_and_each_problem_is_evidence(site, school):
    ids = known_map(site, school.course.id)
    homework = Homework(school, [VARYING, FIXED])
    homework.reply("1")
    homework.reply(homework.answer())
    homework.reply(homework.answer(school.teacher), who=school.teacher)
    assert homework.grades(site) == []
    for who in (school.student, school.teacher):
        who.api.ok("POST", f"{homework.path}/hand-in")
    run_pending(site)
    assert homework.grades(site) == [(2, False)]
    assert homework.send("1", 1).status_code == 409
    with site.db.read() as db:
        evidence = db.execute(select(Evidence.concept_id, Evidence.outcome)).all()
    assert evidence == [(ids["derivative"], 0.5)]


def test_the_deadline_closes_and_grades_it_and_an_extension_reopens_it(site, school, homework):
    homework.reply(homework.answer())
    homework.staff.ok("PUT", f"{homework.of_student}/deadline", json={"due_at": hours(1)})
    homework.change(due_at=hours(-1))
    assert homework.send("1", 1, school.classmate).status_code == 409
    grade_overdue(site)
    assert (homework.paper()["state"], homework.grades(site)) == ("open", [])

    with site.db.write() as db:
        db.execute(update(Extension).values(due_at=now()))
    grade_overdue(site)
    assert (homework.paper()["state"], homework.grades(site)) == ("closed", [(2, False)])

    homework.staff.ok("PUT", f"{homework.of_student}/deadline", json={"due_at": hours(1)})
    assert homework.grades(site) == []
    assert homework.reply("37x^36 + 5", 1)["solved"]


def test_a_corrected_key_marks_again_but_a_new_question_does_not(site, school, homework):
    def edit(**changes):
        homework.staff.ok(
            "PUT", f"{COURSE}/bank/{homework.bank[1]}", json={"recipe": FIXED | changes}
        )
        run_pending(site)

    edit(answer="37x^36")
    assert not homework.reply("37x^36 + 5", 1)["solved"]
    school.student.api.ok("POST", f"{homework.path}/hand-in")
    edit()
    assert homework.grades(site) == [(2, False)]
    edit(statement="What is 2 + 2?", answer="4")
    assert homework.grades(site) == [(2, False)]
    assert homework.paper()["problems"][1]["statement"] == FIXED["statement"]


def test_words_that_rules_cannot_judge_go_to_the_teacher(site, school, homework):
    problem = homework.reply("its density is lower than that of liquid water", 2)
    assert (problem["needs_marking"], problem["attempts_left"]) == (True, 1)
    school.student.api.ok("POST", f"{homework.path}/hand-in")
    credit = f"{homework.of_student}/problems/{problem['id']}/credit"
    assert homework.staff.ok("PUT", credit, json={"credit": 0.75})["score"] == 1.5
    assert homework.grades(site) == [(1.5, False)]
    homework.staff.ok("PUT", credit, json={"credit": None})
    assert homework.grades(site) == [(0, False)]


def test_a_reply_cut_short_by_a_restart_is_marked_when_next_opened(site, school, homework):
    homework.reply("37x^36 + 5", 1)
    with site.db.write() as db:
        db.execute(update(Reply).values(judgement=None))
    assert homework.paper()["problems"][1]["solved"]


def test_results_are_tabled_and_exported_as_text(site, school, homework):
    with site.db.write() as db:
        db.get(User, school.classmate.user.id).name = "=1+1;@Zoë"
    homework.reply("-37x^36 - 5", 1)
    homework.reply("37x^36 + 5", 1)
    column = homework.staff.ok("GET", f"{homework.path}/results")["columns"][1]
    assert (column["tried"], column["solved"], column["commonest_error"]) == (
        1,
        1,
        "A sign went wrong",
    )
    exported = homework.staff.get(f"{homework.path}/results.csv").content.decode("utf-8-sig")
    idle, busy = csv.DictReader(io.StringIO(exported))
    assert (idle["Name"], idle["Status"]) == ("'=1+1;'@Zoë", "not started")
    assert [busy[title] for title in ("Score", "Out of", "Problem 2", "Attempts 2")] == list("2622")


def test_students_work_cannot_be_deleted_by_accident(site, school, homework):
    homework.reply("1")
    problems = homework.plan["problems"]
    assert homework.change(problems=problems[1:]).status_code == 409
    assert homework.staff.delete(f"{COURSE}/bank/{homework.bank[0]}").status_code == 409
    assert homework.change(problems=problems[1::-1]).is_success
    assert homework.paper()["problems"][1]["replies"]
    assert homework.staff.delete(f"{COURSE}/bank/{homework.bank[2]}").is_success
    with site.db.write() as db:
        db.delete(db.get(Course, school.course.id))
    with site.db.read() as db:
        assert db.scalar(select(Reply)) is None


def test_another_courses_exercise_cannot_be_set(school, homework):
    plan = school.other_teacher.api.post("/courses/history/homework", json=homework.plan)
    assert plan.status_code == 404


@pytest.mark.sqlite
def test_a_pasted_problem_gives_the_guard_its_answer(site, school, homework):
    def known(text):
        found = known_problems(site, Learner.of(school.student.member), text)
        return [(each.answer, each.assignment_id, each.attempts) for each in found]

    homework.reply("1")
    own = homework.paper()["problems"][0]["statement"]
    assert known(f"pls help!! {own.lower()}") == [(homework.answer(), homework.id, 1)]
    assert ("7000", homework.id, 0) in known(
        "how many bolts do 7 crates hold if a crate holds 1000"
    )
    assert known("what's the derivative of 5x + x^37") == [("37x^36 + 5", homework.id, 0)]
    assert known("why does ice float") == [(WORDS["answer"], homework.id, 0)]
    assert known("differentiate x^2") == known("what is a crate?") == known("why 7?") == []


@pytest.mark.sqlite
def test_a_choice_cannot_be_won_by_elimination(school):
    homework = Homework(school, [{"statement": "Is it?", "answer": "yes", "distractors": ["no"]}])
    assert homework.reply("no")["attempts_left"] == 0


@pytest.mark.sqlite
def test_an_assignment_on_the_calendar_can_be_given_problems(site, school, homework):
    with site.db.write() as db:
        quiz = assignments.save(db, Assignment(course_id=school.course.id, kind="quiz", title="Q"))
    homework.staff.ok("PUT", f"{COURSE}/homework/{quiz.id}/plan", json=homework.plan)
    assert school.student.api.ok("GET", f"{COURSE}/homework/{quiz.id}")["points"] == 6
