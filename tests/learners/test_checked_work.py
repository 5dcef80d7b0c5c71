from chalkmark.checks import recording
from chalkmark.learners.records import Band

PROBLEM = "Differentiate (3x + 1)^2"
WRONG, RIGHT = "d/dx ((3x + 1)^2) = 2(3x + 1)", "d/dx ((3x + 1)^2) = 6(3x + 1)"


def check(record, working, problem=PROBLEM):
    judged = record.ask("POST", "/checks", json={"problem": problem, "working": working})
    record.settle()
    return judged


def test_a_wrong_solution_becomes_evidence_a_memory_a_mistake_and_a_card(record, site):
    judged = check(record, WRONG)
    recording.record_check(site, judged["id"])
    [standing] = record.ask("GET", "/mastery")["concepts"]
    assert (standing["name"], standing["band"], standing["practice"]) == (
        "chain rule",
        "struggling",
        1,
    )
    [memory] = record.ask("GET", "/memories")
    assert PROBLEM in memory["text"]
    [mistake] = record.ask("GET", "/today")["mistakes"]
    assert mistake["problem"].startswith("Differentiate $")
    assert mistake["retry_path"] == f"check/{judged['id']}/edit"
    assert WRONG in record.ask("GET", "/cards/queue")["card"]["front"]


def test_resubmissions_count_once_and_as_helped(record):
    check(record, WRONG)
    for _ in range(2):
        check(record, RIGHT, problem="differentiate (3x+1)^2.")
    [evidence] = record.ask("GET", "/evidence")
    assert (evidence["outcome"], evidence["hints"], evidence["weight"]) == (1, 1, 0.5)
    assert record.ask("GET", "/profile")["interactions"] == 1
    assert record.ask("GET", "/today")["mistakes"] == []


def test_an_unsure_link_writes_no_evidence_until_a_teacher_settles_it(record):
    check(record, "4x - 1 = 20\nx = 5.25", problem="Solve 4(x - 1) = 20")
    assert record.ask("GET", "/evidence") == []
    [mistake] = record.ask("GET", "/today")["mistakes"]
    record.ask("DELETE", "/today/mistakes", params={"key": mistake["key"]})
    record.relink("solve 4", "function")
    assert record.standing("function").band is Band.STRUGGLING
    assert record.ask("GET", "/today")["mistakes"] == []


def test_deleting_a_check_takes_its_working_out_of_the_record(record):
    record.ask("DELETE", f"/checks/{check(record, WRONG)['id']}")
    assert "2(3x + 1)" not in str(record.ask("GET", "/record"))
    assert record.ask("GET", "/today")["mistakes"] == []
    assert record.standing("chain rule").practice == 1
