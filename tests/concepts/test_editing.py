import random
from contextlib import suppress

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkmark.concepts import editing
from chalkmark.concepts.cycles import graph_of, without_cycles
from chalkmark.concepts.records import Link, Origin, Relation
from chalkmark.core.errors import ChalkmarkError
from chalkmark.core.jobs.running import run_pending
from tests.support.maps import FILES, PREREQUISITES, add_files, known_map, map_of, named_edges

MAP = "/courses/calculus/map"
REVISED = {name: f"{text}\nThis is the second edition.\n" for name, text in FILES.items()}


@pytest.fixture
def ids(site, school):
    return known_map(site, school.course.id)


@pytest.fixture
def teacher(school):
    return school.teacher.api


def link(teacher, before, after, **more):
    return teacher.post(f"{MAP}/links", json={"before": before, "after": after, **more})


def test_every_kind_of_edit_survives_new_versions_of_the_files(site, school, teacher, ids):
    first, second = map_of(site, school.course.id).topics
    change = {"name": "slope function", "topic_id": first}
    teacher.ok("PATCH", f"{MAP}/concepts/{ids['derivative']}", json=change)
    teacher.ok("PATCH", f"{MAP}/topics/{second}", json={"name": "Differentiation"})
    teacher.ok("POST", f"{MAP}/concepts/{ids['continuity']}/merge", json={"into": ids["limit"]})
    teacher.ok("DELETE", f"{MAP}/concepts/{ids['function']}")
    teacher.ok("DELETE", f"{MAP}/links/{ids['derivative']}/{ids['chain rule']}")
    chord = teacher.ok("POST", f"{MAP}/concepts", json={"name": "chord"})["id"]
    assert link(teacher, ids["chain rule"], chord).is_success

    add_files(site, school.course.id, REVISED)

    seen = map_of(site, school.course.id)
    assert {each.name: each.aliases for each in seen.concepts.values()} == {
        "slope function": ("derivative",),
        "limit": ("continuity",),
        "chain rule": (),
        "chord": (),
    }
    assert seen.resolve(ids["continuity"]) == ids["limit"]
    assert seen.named("derivative").topic_id == first
    assert seen.topics[second].name == "Differentiation"
    assert seen.concept(chord).explanations[0].source.file == "2-derivatives.md"
    assert ("chain rule", "chord") in named_edges(seen)
    assert ("slope function", "chain rule") not in named_edges(seen)


def test_deleting_and_merging_can_be_undone(site, school, teacher, ids):
    teacher.ok("DELETE", f"{MAP}/concepts/{ids['function']}")
    teacher.ok("POST", f"{MAP}/concepts/{ids['continuity']}/merge", json={"into": ids["limit"]})
    assert teacher.ok("GET", f"{MAP}/concepts/{ids['continuity']}")["name"] == "limit"
    removed = teacher.ok("GET", f"{MAP}/removed")
    assert [(each["name"], each["merged_into"]) for each in removed] == [
        ("continuity", {"id": ids["limit"], "name": "limit"}),
        ("function", None),
    ]
    for each in removed:
        teacher.ok("POST", f"{MAP}/concepts/{each['id']}/restore")
    assert named_edges(map_of(site, school.course.id)) == PREREQUISITES


def test_an_edit_that_would_close_a_cycle_is_refused_and_shows_it(site, school, teacher, ids):
    refusal = link(teacher, ids["chain rule"], ids["limit"])
    assert refusal.status_code == 409
    cycle = ["chain rule", "limit", "derivative", "chain rule"]
    assert [each["name"] for each in refusal.json()["cycle"]] == cycle
    assert " → ".join(cycle) in refusal.json()["detail"]
    merge = teacher.post(f"{MAP}/concepts/{ids['chain rule']}/merge", json={"into": ids["limit"]})
    assert [each["name"] for each in merge.json()["cycle"]] == ["limit", "derivative", "limit"]
    assert named_edges(map_of(site, school.course.id)) == PREREQUISITES


def test_a_teacher_can_overrule_the_rules_but_not_a_teacher(site, school, teacher, ids):
    assert link(teacher, ids["derivative"], ids["limit"], overrule=True).is_success
    add_files(site, school.course.id, REVISED)
    edges = named_edges(map_of(site, school.course.id))
    assert edges == PREREQUISITES ^ {("derivative", "limit"), ("limit", "derivative")}
    refusal = link(teacher, ids["limit"], ids["derivative"], overrule=True)
    assert (refusal.status_code, refusal.json()["can_overrule"]) == (409, False)


@pytest.mark.sqlite
def test_bad_edits_say_what_is_wrong(teacher, ids):
    limit = f"{MAP}/concepts/{ids['limit']}"
    for reply, words in [
        (teacher.patch(limit, json={"name": "Derivatives"}), "“derivative” is already on the map"),
        (teacher.patch(limit, json={"name": "$x$"}), "at least one word"),
        (teacher.patch(limit, json={"topic_id": "none"}), "no such topic"),
        (teacher.post(f"{limit}/merge", json={"into": ids["limit"]}), "two different concepts"),
        (link(teacher, ids["limit"], ids["limit"]), "linked to itself"),
        (link(teacher, ids["limit"], "none"), "no such concept"),
    ]:
        assert reply.is_client_error
        assert words in reply.json()["detail"]


@pytest.mark.sqlite
def test_a_teacher_can_draw_a_map_with_no_materials(site, school, teacher):
    first, second = (
        teacher.ok("POST", f"{MAP}/concepts", json={"name": name})["id"] for name in ("力", "Éclat")
    )
    assert link(teacher, first, second).is_success
    assert not run_pending(site)
    assert named_edges(map_of(site, school.course.id, staff=False)) == {("力", "Éclat")}


ENDS = st.sampled_from("abcdef")
LINKS = st.builds(
    Link, st.sampled_from(Relation), ENDS, ENDS, st.floats(0, 1), st.sampled_from(Origin), st.none()
).filter(lambda each: each.before != each.after)


@given(st.lists(LINKS, max_size=25))
def test_a_link_gives_way_only_to_a_path_that_is_trusted_as_much(links):
    kept = without_cycles(links)
    assert nx.is_directed_acyclic_graph(graph_of(kept))
    for dropped in set(links) - set(kept):
        rivals = [k for k in kept if k.origin is Origin.TEACHER or dropped.origin != Origin.TEACHER]
        assert dropped.relation is Relation.PREREQUISITE
        assert nx.has_path(graph_of(rivals), dropped.after, dropped.before)


@pytest.mark.sqlite
@pytest.mark.parametrize("seed", range(3))
def test_no_sequence_of_edits_and_builds_makes_a_cycle(site, course_id, seed):
    dice = random.Random(seed)
    ids = sorted(known_map(site, course_id, staff_file=True).items())
    needs = Relation.PREREQUISITE
    edits = [
        *[lambda db, a, b: editing.link(db, course_id, needs, a, b, dice.random() < 0.5)] * 4,
        lambda db, a, b: editing.merge(db, course_id, a, b, dice.random() < 0.5),
        lambda db, a, b: editing.unlink(db, course_id, needs, a, b),
        lambda db, a, _: editing.delete(db, course_id, a),
        *[lambda db, a, _: editing.restore(db, course_id, a)] * 3,
    ]
    for step in range(80):
        (_, first), (_, second) = dice.sample(ids, 2)
        with suppress(ChalkmarkError), site.db.write() as db:
            dice.choice(edits)(db, first, second)
        if step % 20 == 10:
            add_files(site, course_id, REVISED if step % 40 == 10 else FILES)
        for staff in (True, False):
            assert nx.is_directed_acyclic_graph(map_of(site, course_id, staff).prerequisites)
