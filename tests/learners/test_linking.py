import pytest

from chalkmark.learners.links import LinkKind, concepts_for
from chalkmark.learners.techniques import techniques
from tests.support.maps import add_files


@pytest.mark.parametrize(
    ("problem", "name"),
    [
        ("Differentiate sin(x^2)", "chain rule"),
        ("Find f'(x) for f(x) = sqrt(1 + x^2)", "chain rule"),
        ("Find the derivative of $x^2 e^x$.", "product rule"),
        ("Find dy/dx if y = (x + 1)/(x - 1)", "quotient rule"),
        ("d/dx (a x^3 + 2x)", "power rule"),
        ("Differentiate sin(x)", "derivative"),
        ("Find dy/dx if x^2 + y^2 = 25", "implicit differentiation"),
        ("Integrate x cos(2x) dx", "integration by parts"),
        ("∫ 2x cos(x^2) dx", "integration by substitution"),
        ("∫_0^1 x^2 dx", "definite integral"),
        ("∫ x (x + 1) dx", "antiderivative"),
        ("lim x->1 (x^2 - 1)/(x - 1)", "limit"),
        ("Solve 2x + 3 = 7", None),
        ("What is a derivative?", None),
    ],
)
def test_a_formula_shows_what_it_calls_for(problem, name):
    assert next(iter(techniques(problem)), None) == name


@pytest.mark.sqlite
def test_texts_link_to_their_concepts_or_to_none(record, site):
    names = {concept_id: name for name, concept_id in record.ids.items()}
    expected = {
        (LinkKind.PROBLEM, "Differentiate (2x + 5)^4"): {"chain rule"},
        (LinkKind.PROBLEM, "Explain continuity at a point."): {"continuity"},
        (LinkKind.PROBLEM, "Who won the battle of Hastings?"): set(),
        (LinkKind.ERROR, "The chain rule was misused"): {"chain rule"},
        (LinkKind.ERROR, "A rule was used where it does not hold"): set(),
        (LinkKind.ERROR, "The chain or product rule was misused"): {"chain rule"},
        (LinkKind.ERROR, "A rule of chains went wrong"): set(),
        (LinkKind.ERROR, "The chain rule for integrals went wrong"): set(),
        (LinkKind.ASSIGNMENT, "Midterm: continuity and the chain rule"): {
            "continuity",
            "chain rule",
        },
        (LinkKind.ASSIGNMENT, "Homework 3"): set(),
    }
    found = {
        item: {names[each] for each in concepts_for(site, record.learner.course_id, *item)}
        for item in expected
    }
    assert found == expected


def test_a_teachers_correction_moves_past_evidence_and_stands(record, site):
    item = record.learner.course_id, LinkKind.PROBLEM
    assert concepts_for(site, *item, "Explain continuity.", "bank:1") == [record.ids["continuity"]]
    record.work("continuity", 0, item_id="bank:1")
    record.relink("Explain", "limit")
    assert (record.standing("continuity").practice, record.standing("limit").practice) == (0, 1)
    assert concepts_for(site, *item, "Define continuity.", "bank:1") == [record.ids["limit"]]


def test_work_with_no_concept_counts_whenever_its_link_is_settled(record, site):
    assert concepts_for(site, record.learner.course_id, LinkKind.PROBLEM, "Why?", "bank:1") == []
    record.work(None, 0, 1, item_id="bank:1", key="first")
    record.work(None, 1, item_id="bank:1", hints=1)
    assert record.ask("GET", "/evidence") == []
    assert len(record.ask("GET", "/record")["unlinked_work"]) == 2
    for concepts in (["limit"], [], ["limit", "function"]):
        record.relink("Why?", *concepts)
        rows = record.ask("GET", "/evidence")
        assert sorted(row["weight"] for row in rows) == sorted([0.5, 1] * len(concepts))
        record.assert_follows_from_evidence()
    assert record.ask("GET", "/record")["unlinked_work"] == []


def test_an_unsure_link_is_tried_again_when_the_map_grows(record, site):
    quiz = record.set_assignment("Quiz on the Riemann sum", points=10)
    record.grade(quiz, score=9)
    assert record.ask("GET", "/evidence") == []
    assert len(record.ask("GET", "/item-links", "teacher", params={"unsure": True})) == 1
    text = "# Area\n\nA **Riemann sum** is a total of thin rectangles that estimates an area."
    add_files(site, record.learner.course_id, {"3-area.md": text})
    assert [row["concept"]["name"] for row in record.ask("GET", "/evidence")] == ["Riemann sum"]
