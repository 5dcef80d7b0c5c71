from datetime import timedelta
from itertools import count

import pytest
from sqlalchemy import select

from chalkmark.concepts.building.build import build_map
from chalkmark.concepts.building.pool import in_pool
from chalkmark.concepts.maps import fragments
from chalkmark.concepts.tables import Extraction, MapState
from chalkmark.core.columns import now
from chalkmark.core.jobs.running import run_pending
from chalkmark.materials import intake, library
from chalkmark.materials.intake import Release
from tests.support.maps import (
    CONCEPTS,
    FILES,
    PREREQUISITES,
    add_files,
    known_map,
    map_of,
    named_edges,
)

INTEGRALS = {"3.md": "# Areas\n\nAn **antiderivative** is a formula with a given derivative."}


def test_a_course_gets_concepts_topics_links_and_fragments_with_their_evidence(site, course_id):
    ids = known_map(site, course_id)
    seen = map_of(site, course_id)
    assert set(ids) == CONCEPTS
    assert named_edges(seen) == PREREQUISITES
    assert [topic.name for topic in seen.topics.values()] == ["Functions and limits", "Rates"]
    definition = seen.named("Derivatives").definition
    assert (definition.file, definition.page) == ("2-derivatives.md", 1)
    assert definition.text.startswith("The derivative is the limit")
    for link in seen.links:
        assert seen.concepts[link.before].name in link.source.text
        assert 0 < link.confidence < 1
    with site.db.read() as db:
        kinds = {(seen.concepts[each.concept_id].name, each.kind) for each in fragments(db, seen)}
    assert {("derivative", "exercise"), ("chain rule", "example"), ("limit", "definition")} <= kinds


def test_adding_a_file_reads_only_that_file_and_keeps_every_id(site, course_id):
    ids = known_map(site, course_id)
    with site.db.write() as db:
        # Were the old files read again, this would be lost.
        for row in db.scalars(select(Extraction)):
            row.result += " "
    add_files(site, course_id, INTEGRALS)
    with site.db.read() as db:
        marked = [result.endswith(" ") for result in db.scalars(select(Extraction.result))]
    assert sorted(marked) == [False, True, True]
    seen = map_of(site, course_id)
    assert all(seen.named(name).id == concept_id for name, concept_id in ids.items())
    assert ("derivative", "antiderivative") in named_edges(seen)


def test_an_unchanged_course_is_not_built_again(site, course_id):
    known_map(site, course_id)
    with site.db.read() as db:
        revision = db.get(MapState, course_id).revision
    add_files(site, course_id, FILES)
    build_map(site, course_id)
    with site.db.read() as db:
        assert db.get(MapState, course_id).revision == revision


def test_concepts_leave_with_their_file_and_return_under_their_old_ids(site, course_id):
    ids = known_map(site, course_id)
    with site.db.read() as db:
        last = library.documents(db, course_id, staff=True)[-1]
    intake.remove(site, last.id)
    assert not run_pending(site, course_id)
    assert map_of(site, course_id).resolve(ids["chain rule"]) is None
    add_files(site, course_id, FILES)
    assert map_of(site, course_id).concept(ids["chain rule"]).name == "chain rule"


def test_a_course_with_nothing_to_map_has_an_empty_map(site, course_id):
    add_files(site, course_id, {"note.md": "See you on Monday."})
    assert not map_of(site, course_id).concepts


SECRET = """# Zebra paper

A **zebra trick** is a shortcut that finds the limit of a function in the zebra paper.

The **derivative** is defined as the zebra of continuity. The chain rule (CR) is zebra work.

**Exercise.** Find the derivative of the zebra function, and then its limit at zero.
"""


@pytest.mark.parametrize("staff_only", [True, False], ids=["staff-only", "unreleased"])
def test_hidden_material_reaches_no_part_of_a_students_map(site, school, staff_only):
    ids = known_map(site, school.course.id)
    release = Release(staff_only=True) if staff_only else Release(at=now() + timedelta(days=7))
    add_files(site, school.course.id, {"0-zebra.md": SECRET}, release)
    paths = ["", *(f"/export?format={form}" for form in ("json", "graphml", "svg"))]
    paths += [f"/concepts/{concept_id}" for concept_id in ids.values()]

    def everything(person):
        replies = [person.api.get(f"/courses/calculus/map{path}") for path in paths]
        assert all(reply.is_success for reply in replies)
        return " ".join(reply.text for reply in replies)

    for word in ("zebra", "Zebra", '"CR"'):
        assert word in everything(school.assistant)
        assert word not in everything(school.student)
    trick = map_of(site, school.course.id).named("zebra trick").id
    assert school.student.api.get(f"/courses/calculus/map/concepts/{trick}").status_code == 404
    seen = map_of(site, school.course.id, staff=False)
    assert {concept.name for concept in seen.concepts.values()} == CONCEPTS
    assert seen.named("derivative").definition.file == "2-derivatives.md"
    assert named_edges(seen) >= PREREQUISITES


def test_a_concept_appears_when_its_file_is_released_with_no_new_build(site, course_id):
    known_map(site, course_id)
    add_files(site, course_id, INTEGRALS, Release(at=now() + timedelta(days=1)))
    assert not map_of(site, course_id, staff=False).named("antiderivative")
    with site.db.write() as db:
        library.documents(db, course_id, staff=True)[-1].release_at = now()
    assert map_of(site, course_id, staff=False).named("antiderivative")


def test_the_pool_never_reads_far_ahead_of_the_writer():
    taken = count()
    items = (next(taken) for _ in range(1000))
    results = in_pool(lambda item: -item, items, workers=3)
    written = [next(results) for _ in range(10)]
    assert next(taken) <= len(written) + 6
    assert all(result == -item for item, result in written)
    results.close()
