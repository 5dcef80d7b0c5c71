import re
from io import BytesIO

import pytest

from chalkmark.core.errors import InvalidInputError
from chalkmark.core.jobs.running import run_pending
from chalkmark.core.settings import Settings
from chalkmark.practice.exercises.importing import read_exercises
from tests.support.maps import known_map

BANK = "/courses/calculus/bank"
SHEET = """Question,Answer,Parameters,Concepts,Difficulty,Tolerance
Solve <<a x>> = <<3a>>.,x = 3,a = 2..9,"limit, derivative",easy,
Who wrote Émile?,Rousseau,,,3,
How far?,2.5 m,,,,2%
"""


def read(text, name="bank.csv", encoding="utf-8"):
    return read_exercises(name, BytesIO(text.encode(encoding)), Settings())


def upload(school, name, text):
    return school.teacher.api.ok("POST", f"{BANK}/import", files={"file": (name, text.encode())})


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (SHEET, "utf-16"),
        (SHEET, "cp1252"),
        ("Week 3 problems\n\n" + SHEET.replace("\n", "\r\n\r\n"), "utf-8-sig"),
        (SHEET.replace("Question,Answer", "PROBLEM, correct answer"), "utf-8"),
        (SHEET.replace(",", ";").replace("2%", "0,02"), "utf-8"),
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(text, encoding):
    clean = [entry.recipe for entry in read(SHEET)]
    assert (clean[0].concepts, clean[0].difficulty, clean[2].tolerance) == (
        ("limit", "derivative"),
        1,
        0.02,
    )
    assert [entry.recipe for entry in read(text, encoding=encoding)] == clean


def test_lettered_options_become_choices():
    good, bad = read("Question,A,B,C,Answer\nSize?,|x|,x,-x,a\nColour?,red,green,,blue\n")
    assert (good.recipe.answer, good.recipe.distractors) == ("|x|", ("x", "-x"))
    assert "not one of the choices" in bad.error


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "Q,A\nCapital?,Lima"),
        ("a.csv", "Question,Solution,Level\nCapital?,Lima,Moderate"),
        ("a.csv", "Question,Option 1,Option 2,Correct option\nCapital?,Quito,Lima,2"),
        ("a.csv", "Question,Option 1,Option 2,Answer\nCapital?,Quito,Lima,Option 2"),
        (
            "a.yaml",
            "title: Quiz\nquestions:\n- {id: 1, points: 2, question: 'Capital?', answer: Lima}",
        ),
        ("a.yaml", "---\nquestion: Capital?\nanswer: Lima\nhints: [Coastal, Large]\n---\n"),
    ],
)
def test_other_layouts_of_a_bank_are_read(name, text):
    [entry] = read(text, name)
    assert (entry.recipe.statement, entry.recipe.answer) == ("Capital?", "Lima")


def test_a_number_among_numbers_is_not_taken_for_a_place():
    [entry] = read("Question,Option 1,Option 2,Answer\nSum?,10,20,2")
    assert "not one of the choices" in entry.error


def test_parameters_may_be_lists_and_bounds_but_must_show_in_the_question(school):
    rest = "answer: a + b, parameters: {a: [1, 2], b: {min: 3, max: 9}}"
    questions = ("Add <<a>> and <<b>>.", "Add {a} and {b}.")
    text = "".join(f"- {{question: '{question}', {rest}}}\n" for question in questions)
    shown, hidden = upload(school, "a.yaml", text)
    assert shown["status"] == "added"
    assert "as <<a>>" in hidden["error"]


def test_yaml_values_stay_as_written_and_faults_have_their_line():
    text = (
        "- statement: Is it?\n  answer: no\n- question: Code?\n  answer: 010\n  colour: red\n- 5\n"
    )
    first, second, third = read(text, "bank.yaml")
    assert first.recipe.answer == "no"
    assert (second.line, second.error) == (3, "“colour” is not a field of an exercise.")
    assert (third.line, third.recipe) == (6, None)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "Name,Email\nAda,ada@school.example", "header row"),
        ("a.yaml", "- statement: a\n answer: b", "Line 2"),
        ("a.yml", "- &a [x]\n- *a", "quotation marks"),
        ("a.yaml", "", "No exercises"),
    ],
)
def test_an_unusable_file_is_refused_with_its_cause(name, text, message):
    with pytest.raises(InvalidInputError, match=message):
        read(text, name)


def test_an_import_keeps_the_sound_rows_and_can_be_repeated(school):
    faulty = SHEET + "What is <<a>>?,a,a = 9..1\nNo answer,\n"
    lines = upload(school, "bank.csv", faulty)
    assert [(line["line"], line["status"]) for line in lines] == [
        (2, "added"), (3, "added"), (4, "added"), (5, "failed"), (6, "failed"),
    ]  # fmt: skip
    assert lines[-1]["error"] == "It has no answer."
    assert {line["status"] for line in upload(school, "bank.csv", SHEET)} == {"unchanged"}


def test_corrections_shows_an_exercise_with_its_gaps_filled(site, school):
    upload(school, "bank.csv", "Question,Answer,Parameters\nDouble <<a>>.,2a,a = 2..9\n")
    run_pending(site)
    [link] = school.teacher.api.ok("GET", "/courses/calculus/item-links")
    assert re.fullmatch(r"Double [2-9]\.", link["label"])


def test_an_exported_bank_imports_into_another_course(school):
    api, other = school.teacher.api, school.other_teacher.api
    upload(school, "bank.csv", SHEET)
    for template in api.ok("GET", f"{BANK}/templates")[:3]:
        api.ok("POST", BANK, json={"recipe": template["recipe"]})
    file = {"file": ("exercises.yaml", api.get(f"{BANK}/export").content)}
    other.ok("POST", "/courses/history/bank/import", files=file)
    ours, theirs = api.ok("GET", BANK), other.ok("GET", "/courses/history/bank")
    assert len(ours) == 6
    assert [each["recipe"] for each in theirs] == [each["recipe"] for each in ours]


def test_an_exercise_in_the_materials_is_approved_with_a_computed_answer(site, school):
    api, ids = school.teacher.api, known_map(site, school.course.id)
    (found,) = api.ok("GET", f"{BANK}/found")
    assert found["statement"].startswith("Find the derivative of $x^2$")
    suggested = api.ok("POST", f"{BANK}/suggestion", json={"statement": "Solve $2x + 1 = 7$."})
    assert suggested == {"answer": "x = 3"}

    recipe = {"statement": found["statement"], "answer": "6"}
    body = {"recipe": recipe, "origin": found["origin"], "concept_ids": [ids["derivative"]]}
    assert api.ok("POST", BANK, json=body)["concepts"] == ["derivative"]
    assert api.ok("GET", f"{BANK}/found") == []
