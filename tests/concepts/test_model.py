"""The model proposes, and only what the text bears out is kept."""

import subprocess
import sys
import threading
import time
from collections import Counter

import networkx as nx
import pytest
from sqlalchemy import func, select

from chalkmark.concepts.building.build import build_map
from chalkmark.concepts.records import Origin
from chalkmark.concepts.tables import Extraction, MapState
from chalkmark.materials.search import search
from tests.support.commands import site_environment
from tests.support.map_model import careful_reader, task_of
from tests.support.maps import add_files, map_of, named_edges
from tests.support.scripted_model.script import Reply

CLAIM = "The keystone rests on the voussoir."
ARCHES = {"arches.md": f"# Building\n\n{CLAIM} Masons worked through the summer."}
STONES = ["plinth", "column", "capital", "lintel", "cornice", "pediment", "finial"]
STOREYS = {
    f"{number}.md": f"# Storey {number}\n\nThe {upper} rests on the {lower}."
    for number, (lower, upper) in enumerate(nx.utils.pairwise(STONES))
}


@pytest.fixture
def model(site, scripted_model):
    scripted_model.use(site)
    scripted_model.respond = careful_reader
    return scripted_model


def replying(**replies):
    return lambda request: {task_of(request): replies.get(task_of(request), [])}


def test_the_model_adds_concepts_and_links_that_the_rules_miss(site, course_id, scripted_model):
    add_files(site, course_id, ARCHES)
    assert not map_of(site, course_id).concepts
    scripted_model.use(site)
    scripted_model.respond = careful_reader
    build_map(site, course_id)
    seen = map_of(site, course_id)
    assert seen.named("keystone").definition.text == CLAIM
    assert named_edges(seen) == {("voussoir", "keystone")}
    assert (seen.links[0].origin, seen.links[0].source.text) == (Origin.MODEL, CLAIM)


@pytest.mark.sqlite
def test_what_the_text_does_not_bear_out_is_dropped(site, course_id, model):
    names = ["keystone", "voussoir", "mason", "flying buttress", "the", "$x$", ""]
    model.respond = replying(
        concepts=[{"name": name, "definition": "It is made of cheese."} for name in names],
        prerequisites=[
            {"before": "voussoir", "after": "keystone", "sentence": "A voussoir bears a keystone."},
            {"before": "mason", "after": "keystone", "sentence": CLAIM},
            {"before": "flying buttress", "after": "keystone", "sentence": CLAIM},
            {"before": "keystone", "after": "keystone", "sentence": CLAIM},
        ],
    )
    add_files(site, course_id, ARCHES)
    seen = map_of(site, course_id)
    assert {each.name for each in seen.concepts.values()} == {"keystone", "voussoir", "masons"}
    assert not any(each.definition for each in seen.concepts.values())
    assert Origin.MODEL not in {link.origin for link in seen.links}


@pytest.mark.sqlite
def test_a_model_cannot_make_a_cycle(site, course_id, model):
    add_files(site, course_id, STOREYS | {"9.md": "The plinth rests on the finial."})
    seen = map_of(site, course_id)
    assert sum(link.origin is Origin.MODEL for link in seen.links) == len(STONES) - 1
    assert nx.is_directed_acyclic_graph(seen.prerequisites)


def test_long_files_are_distilled_for_search_and_the_original_is_cited(site, course_id, model):
    model.respond = replying(
        questions=[
            {"question": "What props up the topmost wedge?", "answer": CLAIM},
            {"question": "Who paid for it?", "answer": "A Venetian banker lent the ducats."},
        ]
    )
    filler = "\n\n".join(f"In year {year} the masons cut and carried stone." for year in range(80))
    add_files(site, course_id, {"long.md": f"{filler}\n\n{CLAIM}", "short.md": "Lime is burnt."})
    assert Counter(map(task_of, model.requests))["questions"] == 1
    best = search(site, course_id, "topmost wedge", staff=False).hits[0].passage
    assert CLAIM in best.text
    assert "wedge" not in best.text
    assert not search(site, course_id, "Venetian ducats", staff=False).hits


@pytest.mark.sqlite
@pytest.mark.parametrize(
    "failure", [Reply(status=401), Reply("Sorry, no."), Reply('{"terms": []}')]
)
def test_a_failing_model_leaves_the_plain_map_and_is_asked_again(site, course_id, model, failure):
    model.respond = lambda request: failure
    add_files(site, course_id, {"a.md": f"A curved span is called an arch. {CLAIM}"})
    assert [each.name for each in map_of(site, course_id).concepts.values()] == ["arch"]
    with site.db.read() as db:
        assert db.get(MapState, course_id).unread == 1
    model.respond = careful_reader
    build_map(site, course_id)
    assert ("voussoir", "keystone") in named_edges(map_of(site, course_id))


@pytest.mark.sqlite
def test_extractors_work_side_by_side_and_only_on_what_is_new(site, course_id, model):
    together = threading.Barrier(4, timeout=30)

    def once_four_have_come(request):
        if len(model.requests) <= together.parties:
            together.wait()
        return careful_reader(request)

    model.respond = once_four_have_come
    add_files(site, course_id, STOREYS)
    assert model.most_at_once == 4
    asked = len(model.requests)
    add_files(site, course_id, ARCHES)
    assert [CLAIM in request.user for request in model.requests[asked:]] == [True, True]


@pytest.mark.sqlite
def test_a_killed_build_resumes_with_no_duplicates(site, course_id, model, chalkmark, tmp_path):
    book = tmp_path / "book"
    book.mkdir()
    for name, text in STOREYS.items():
        (book / name).write_text(text)
    model.respond = lambda request: (
        careful_reader(request) if len(model.requests) == 1 else Reply(stall=300)
    )
    command = [sys.executable, "-m", "chalkmark", "ingest", "physics", book]
    environment = site_environment(site) | {"CHALKMARK_EXTRACTORS": "1"}
    answered = select(func.count()).where(Extraction.extractor.startswith("concepts"))
    with subprocess.Popen(command, env=environment) as process:
        try:
            while process.poll() is None:
                with site.db.read() as db:
                    if db.scalar(answered) and len(model.requests) == 2:
                        break
                time.sleep(0.05)
        finally:
            process.kill()

    model.respond = careful_reader
    assert chalkmark("ingest", "physics", book).returncode == 0
    # Each file is asked about twice. Only the request that the kill cut off is repeated.
    assert len(model.requests) == 2 * len(STOREYS) + 1
    seen = map_of(site, course_id)
    assert sorted(each.name for each in seen.concepts.values()) == sorted(STONES)
    assert named_edges(seen) >= set(nx.utils.pairwise(STONES))
