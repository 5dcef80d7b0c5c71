"""The map's exports, its command, and the suites that score it."""

import json
from xml.etree import ElementTree

import networkx as nx
import pytest

from chalkmark.core.errors import InvalidInputError
from chalkmark.evaluation.suites import prerequisites, terms
from tests.support.maps import CONCEPTS, FILES, PREREQUISITES, known_map

pytestmark = pytest.mark.sqlite

MAP = "/courses/calculus/map"
AWKWARD = '<script>é & "x"</script>'


def test_graphml_and_svg_hold_the_map_with_names_as_text(site, school):
    ids = known_map(site, school.course.id)
    school.teacher.api.ok("PATCH", f"{MAP}/concepts/{ids['limit']}", json={"name": AWKWARD})
    graphml, svg = (
        school.student.api.get(f"{MAP}/export", params={"format": form}).text
        for form in ("graphml", "svg")
    )
    graph = nx.parse_graphml(graphml)
    assert graph.nodes[ids["limit"]]["name"] == AWKWARD
    assert {kind for _, kind in graph.nodes("kind")} >= {
        "topic",
        "concept",
        "definition",
        "example",
    }
    needs = {(a, b) for a, b, relation in graph.edges(data="relation") if relation != "part-of"}
    assert needs == {(ids[before], ids[after]) for before, after in PREREQUISITES}
    picture = ElementTree.fromstring(svg)
    assert f"derivative: needs {AWKWARD}" in list(picture.itertext())
    assert picture.find(".//{*}script") is None


def test_the_command_prints_the_map(site, course_id, chalkmark):
    known_map(site, course_id, staff_file=True)
    [printed] = chalkmark("graph", "physics", "--json", "--as-student").rows
    names = {each["id"]: each["name"] for each in printed["concepts"]}
    assert set(names.values()) == CONCEPTS
    assert {
        (names[e["before"]], names[e["after"]]) for e in printed["prerequisites"]
    } == PREREQUISITES
    assert all(each["aliases"] == [] and each["sentence"] for each in printed["concepts"])
    assert "Marking notes\n  telescoping trick" in chalkmark("graph", "physics").stdout


def cases(path, rows):
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


def test_the_terms_suite_scores_a_book_without_its_bold(tmp_path):
    book = tmp_path / "book.md"
    book.write_text("A push is called a force. We saw a **gizmo** there.")
    glossary = cases(tmp_path / "t.jsonl", [{"term": t} for t in ("Forces", "force", "gizmo")])
    [figures] = terms.score([glossary, book])
    assert (figures["terms"], figures["found"]) == (2, 0.5)
    assert [row["rank"] for row in terms.predict([glossary, book])] == [0, 0, None]
    with pytest.raises(InvalidInputError, match="and the materials"):
        list(terms.score([glossary]))


def test_the_prerequisites_suite_follows_paths_and_skips_unknown_names(tmp_path):
    book = tmp_path / "book"
    book.mkdir()
    for name, text in FILES.items():
        (book / name).write_text(text)
    labelled = [
        ("Function (mathematics)", "Chain rule", 1),
        ("Continuity", "Derivative", 1),
        ("Derivative", "Limit", 0),
        ("Tensor", "Limit", 1),
    ]
    pairs = cases(
        tmp_path / "p.jsonl", [{"before": a, "after": b, "label": n} for a, b, n in labelled]
    )
    [figures] = prerequisites.score([pairs, book])
    assert (figures["on_the_map"], figures["precision"], figures["recall"]) == (3, 1, 0.5)
    needed = [row["needed"] for row in prerequisites.predict([pairs, book])]
    assert needed == [True, False, False, None]
