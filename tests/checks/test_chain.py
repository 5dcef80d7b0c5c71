import json
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import select

from chalkmark import marking
from chalkmark.checks import judging, running
from chalkmark.checks.chain import algebra
from chalkmark.checks.chain.assessment import Opinion
from chalkmark.checks.chain.claims import Claim, is_grounded
from chalkmark.checks.chain.concluding import conclude
from chalkmark.checks.chain.rules import doubts_about
from chalkmark.checks.chain.tools import PipelineStep, pipeline
from chalkmark.checks.judging import Work
from chalkmark.checks.tables import Check, CheckStatus
from chalkmark.core.jobs.running import run_pending
from chalkmark.learners.tables import UnlinkedWork
from tests.support.incidental import without_ids_and_times
from tests.support.scripted_model import Reply

HALL = "A hall has 12 rows of 15 seats. How many are left if 7 break?"
ADDED = "First find the seats.\n12 + 15 = 27\n27 - 7 = 20"
MULTIPLIED = "12 * 15 = 180\n180 - 7 = 173"
SET_UP = {"line": 2, "says": "27", "should_be": "12*15", "code": "THEOREM_MISAPPLIED"}
CLAIMS = {"claims": [SET_UP], "answer": "12*15 - 7"}
SOLVED = {"steps": ["seats = 12*15 = 180", "180 - 7 = 173"], "answer": "173"}
PROVED = [
    ("Solve 2(x - 3) = 10", "2x - 3 = 10\nx = 6.5"),
    ("Differentiate sin(3x)", "I use the chain rule.\ncos(3x)"),
    (HALL, "The rows are all alike.\n12 * 15 = 170\n170 - 7 = 163"),
    ("Solve 2x + 3 = 11", "2x = 8\nx = 4"),
]


def opinions(sound, lines=range(1, 9)):
    judged = [{"line": line, "why": "I say so.", "sound": sound} for line in lines]
    return {"lines": judged, "finished": True}


def states(check):
    return {stage["name"]: stage["state"] for stage in check["stages"]}


@pytest.fixture
def model(site, scripted_model):
    scripted_model.use(site)
    return scripted_model


def test_a_wrong_set_up_is_found_by_a_tested_claim_and_shown_as_an_opinion(model, student, teacher):
    tool = Reply(tool=("simplify", {"expression": "12*15 - 7"}))
    model.say(tool, CLAIMS, opinions(True, [1]))
    check = student.check(HALL, ADDED)
    result = check["result"]
    assert (result["first_error"], result["basis"]) == (1, "model")
    assert [step["method"] for step in result["steps"]] == ["model", "model", "proved"]
    assert result["steps"][1]["evidence"].startswith("The calculation itself holds.")
    assert "173" not in without_ids_and_times(json.dumps(check))
    assert "2. [OPEN, calculation holds] 12 + 15 = 27" in model.requests[0].user
    assert "2. [settled]" in model.requests[-1].user
    found = teacher.ask("GET", check, "/inspection")["assessment"]
    assert [(call["tool"], call["result"]) for call in found["tool_calls"]] == [("simplify", "173")]
    assert [call["task"] for call in found["calls"]] == ["checks.translate", "checks.reason"]


@pytest.mark.sqlite
def test_a_models_verdict_counts_for_little(site, model, student):
    problem = "A cost grows by 12 a day. How much is that in 15 days?"
    model.say({"claims": [{"line": 1, "says": "180", "should_be": "15*12"}], "answer": "15*12"})
    result = student.check(problem, "12 * 15 = 180")["result"]
    assert (result["verdict"], result["basis"], len(model.requests)) == ("correct", "model", 1)
    run_pending(site)
    with site.db.read() as db:
        assert db.execute(select(UnlinkedWork.outcome, UnlinkedWork.weight)).all() == [(1, 0.3)]


@pytest.mark.sqlite
@pytest.mark.parametrize("calls_it", [True, False], ids=["right", "wrong"])
def test_a_model_changes_no_proved_verdict_whatever_it_calls_the_steps(site, model, calls_it):
    def respond(request):
        if "claims" not in request.system:
            return opinions(calls_it)
        claims = [
            {"line": line, "says": "1", "should_be": f"{calls_it:d} + 0"} for line in range(9)
        ]
        return {"claims": claims, "answer": "163" if calls_it else "1 + 1"}

    model.respond = respond
    for problem, working in PROVED:
        alone, result = (
            marking.check(problem, working),
            judging.assess(site, Work(problem, working)),
        )
        verdicts = [(x.verdict, x.first_error, x.code, x.basis) for x in (alone, result.result)]
        assert verdicts[0] == verdicts[1]
        for before, after in zip(alone.steps, result.result.steps, strict=True):
            assert before == after or before.label == "unclear"
    assert model.requests


BEGUN = [algebra.begin(Work(*work), marking.Limits(), marking.BUILT_IN_SUBJECTS) for work in PROVED]


@given(st.sampled_from(BEGUN), st.dictionaries(st.integers(0, 2), st.booleans()), st.booleans())
def test_no_set_of_opinions_overturns_mathematics(begun, said, finished):
    said = {line: Opinion(sound=sound, tested=True, evidence="") for line, sound in said.items()}
    found = begun.model_copy(update={"opinions": said, "seems_finished": finished})
    result = conclude(found, marking.load_subject("algebra"))
    assert (result.verdict, result.first_error) == (begun.marked.verdict, begun.marked.first_error)
    assert all(a == b for a, b in zip(begun.marked.steps, result.steps, strict=True) if a.method)


@pytest.mark.sqlite
def test_words_alone_cannot_fault_a_line_that_holds(site, model):
    model.say({"claims": []}, opinions(False, [1]))
    found = judging.assess(site, Work(HALL, MULTIPLIED))
    assert found.result == found.marked
    assert [(remark.line, remark.by) for remark in found.remarks] == [(0, "model")]


@pytest.mark.parametrize(
    ("says", "should_be", "grounded"),
    [("27", "12*15", True), ("28", "12*15", False), ("27", "180", False), ("15", "15", True)],
)
def test_a_claim_must_quote_the_student_and_show_its_calculation(says, should_be, grounded):
    claim = Claim(line=1, says=says, should_be=should_be)
    assert is_grounded(claim, "12 + 15 = 27", HALL) is grounded


@pytest.mark.sqlite
def test_a_reference_solution_is_checked_before_it_is_believed(site, model, student, teacher):
    wrong = {"steps": ["12*15 = 170", "170 - 7 = 163"], "answer": "163"}
    model.say(wrong, {"claims": []}, opinions(None))
    check = student.check(HALL, MULTIPLIED, depth="thorough")
    assert (check["result"]["verdict"], states(check)["reference"]) == ("needs_review", "failed")
    assert "163" not in model.requests[1].text

    model.say(SOLVED, CLAIMS, opinions(True))
    check = student.check(HALL, ADDED, depth="thorough")
    assert check["reference"] == {"author": "model", "used": True, "steps": None}
    assert "173" not in without_ids_and_times(json.dumps(check))
    assert teacher.ask("GET", check)["reference"]["steps"][-1]["text"] == "180 - 7 = 173"


@pytest.mark.sqlite
def test_with_no_model_a_reference_or_the_courses_own_answer_decides(school, student):
    assert student.send(HALL, MULTIPLIED)["result"]["verdict"] == "needs_review"
    result = student.send(HALL, ADDED, reference="Seats: 15*12 = 180\nSo 173 are left.")["result"]
    assert (result["first_error"], result["basis"]) == (2, "reference")
    recipe = {"statement": HALL, "answer": "173"}
    school.teacher.api.ok("POST", "/courses/calculus/bank", json={"recipe": recipe})
    result = student.send(HALL, MULTIPLIED)["result"]
    assert (result["verdict"], result["basis"]) == ("correct", "key")


def test_a_check_streams_outlives_its_connection_and_can_be_cancelled(model, student):
    release = threading.Event()
    held = Reply(json.dumps(opinions(True)), hold_after=0, release=release)
    model.say({"claims": []}, held)
    check = student.send(HALL, MULTIPLIED)
    assert (check["status"], states(check)["symbolic"]) == ("running", "done")
    midway = next(each for each in student.events(check) if states(each)["tools"] == "done")
    assert states(midway)["reasoning"] == "waiting"
    release.set()
    assert list(student.events(check))[-1]["result"]["verdict"] == "correct"

    model.say(Reply(json.dumps(CLAIMS), hold_after=0))
    check = student.ask("POST", student.send(HALL, ADDED), "/cancel")
    assert (check["status"], check["result"]["verdict"]) == ("cancelled", "needs_review")
    assert list(student.events(check)) == [check]


def test_a_check_whose_process_died_is_taken_over_where_it_stopped(site, school, model, student):
    found = judging.begin(site, Work(HALL, ADDED))
    check = Check(problem=HALL, working=ADDED, status=CheckStatus.RUNNING)
    check.course_id, check.user_id = school.course.id, school.student.user.id
    judging.keep(check, found)
    with site.db.write() as db:
        db.add(check)
    model.say(CLAIMS, opinions(True))
    site.part(running.CheckRunner).start(check.id)
    assert list(student.events({"id": check.id}))[-1]["result"]["first_error"] == 1
    assert len(model.requests) == 2


@pytest.mark.sqlite
def test_a_stalled_or_broken_model_leaves_the_rules_to_speak(site, model, monkeypatch):
    monkeypatch.setenv("CHALKMARK_CHECK_SECONDS", "2")
    model.respond = lambda request: Reply(stall=60)
    found = judging.assess(site, Work(HALL, "12 * 51 = 612\n612 - 7 = 605"))
    assert [stage.note for stage in found.stages[3:5]] == ["The stage ran out of time."] * 2
    assert found.result.verdict == "needs_review"
    assert found.remarks[0].text.startswith("51 is not in the problem")


@pytest.mark.sqlite
@pytest.mark.parametrize("working", ["qwe rty", "((( = ;\n= = ="])
def test_unreadable_work_stops_before_any_model(site, model, working):
    found = judging.assess(site, Work(HALL, working))
    assert found.result.summary != found.marked.summary
    assert not found.waiting
    assert not model.requests


@pytest.mark.parametrize(
    ("problem", "lines", "doubt"),
    [
        (HALL, ["12 * 15 = 180", "180 - 7 = 173"], None),
        ("A coat of $80 is cut by 15%. Find the price.", ["80 * 0.85 = 68"], None),
        ("Each bus takes 40. How many buses for 130?", ["130 / 40 = 3.25"], "not a count"),
        ("Find the probability of 3 in 20 draws.", ["20 / 3 = 6.67"], "between 0 and 1"),
        ("Jo has 45 eggs, sells 20 and eats 14.", ["45 - 20 = 25"], "14 is never used"),
    ],
)
def test_rules_of_thumb(problem, lines, doubt):
    found = [remark.text for remark in doubts_about(problem, lines, physical=False)]
    assert [doubt in text for text in found] == ([True] if doubt else [])


def test_a_pipeline_refers_to_earlier_results_and_stops_at_an_error():
    steps = [
        PipelineStep(tool="derivative", arguments={"expression": "x^2 - 6x"}),
        PipelineStep(tool="solve", arguments={"equations": "#1 = 0"}),
        PipelineStep(tool="simplify", arguments={"expression": "#2^2"}),
        PipelineStep(tool="simplify", arguments={"expression": "#9"}),
        PipelineStep(tool="simplify", arguments={"expression": "1"}),
    ]
    assert pipeline(steps).splitlines()[1:] == [
        "#2: x = 3",
        "#3: 9",
        "#4: Error in step 4: There is no result #9 yet.",
    ]
