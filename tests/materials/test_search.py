import json
from datetime import timedelta

import pytest

from chalkmark.core.columns import now
from chalkmark.core.jobs.running import run_pending
from chalkmark.courses.catalogue import create_course
from chalkmark.evaluation.suites import search as suite
from chalkmark.materials.indexing import attach_search_text
from chalkmark.materials.search import search
from chalkmark.materials.search.quotes import best_sentences
from tests.support.materials import add_material

NOTES = {
    "plants.md": """# Photosynthesis

What is photosynthesis for? **Photosynthesis** is the process by which a leaf turns light, water
and carbon dioxide into sugar. Farmers have long known its results.

# Roots

Roots anchor a plant in the soil and take up water and minerals.""",
    "volcanoes.md": "# Volcanoes\n\nMolten rock rises through the crust and erupts as lava.",
    "weather.md": "# Rain\n\nWater vapour cools, condenses into clouds and falls as rain.",
}
KEY = "# Photosynthesis\n\nThe Treaty of Utrecht ended a war in 1713. Light, water and sugar."


@pytest.fixture
def notes(site, course_id):
    passages = {n: add_material(site, course_id, n, t, build=False) for n, t in NOTES.items()}
    run_pending(site)
    return passages


@pytest.fixture
def ask(site, course_id):
    return lambda query, staff=False: search(site, course_id, query, staff=staff)


def files(found):
    return [hit.passage.file for hit in found.hits]


def test_a_passage_is_found_by_its_words_before_it_is_embedded(site, course_id, notes, ask):
    add_material(site, course_id, "ice.md", "A moraine is rubble left by glaciers.", build=False)
    found = ask("Moraines?")
    assert (files(found)[0], found.covered) == ("ice.md", True)


@pytest.mark.sqlite
def test_a_passage_is_found_by_its_meaning(notes, ask):
    assert files(ask("magma"))[0] == "volcanoes.md"


@pytest.mark.sqlite
def test_covered_tells_the_courses_questions_from_others(notes, ask):
    for own in ("How does a leaf make sugar?", "Why do volcanoes erupt?", "What are roots for?"):
        assert ask(own).covered, own
    for other in ("Who was Napoleon?", "Find the roots of a quadratic equation.", "", "?!"):
        assert not ask(other).covered, other


@pytest.mark.sqlite
def test_a_short_course_covers_a_question_that_shares_half_its_words(keywords_only, notes, ask):
    assert ask("Is lava dangerous?").covered
    assert not ask("Who was Napoleon?").covered
    assert not ask("Did Napoleon lose at Waterloo because of rain?").covered


@pytest.mark.parametrize("hiding", [{"staff_only": True}, {"release_at": now() + timedelta(9)}])
def test_a_hidden_file_changes_nothing_for_a_student(site, course_id, notes, ask, hiding):
    def results():
        found = map(ask, ["Treaty of Utrecht", "What is photosynthesis?", "water and light"])
        return [(f.covered, [(h.passage.id, round(h.score, 4)) for h in f.hits]) for f in found]

    before = results()
    add_material(site, course_id, "key.md", KEY, **hiding)
    assert results() == before
    assert not ask("Treaty of Utrecht").covered
    for_staff = ask("Treaty of Utrecht", staff=True)
    assert (files(for_staff)[0], for_staff.covered) == ("key.md", True)


def test_another_courses_files_are_not_searched(site, keywords_only, notes):
    with site.db.write() as db:
        other = create_course(db, "Other").id
    assert search(site, other, "volcanoes", staff=True).hits == []


@pytest.mark.sqlite
def test_one_file_does_not_crowd_out_the_rest(site, course_id, keywords_only, ask):
    text = "".join(f"# Lava {n}\n\nLava is lava.\n\n" for n in range(12))
    add_material(site, course_id, "lava.md", text, build=False)
    assert len(ask("lava").hits) == 10
    add_material(site, course_id, "volcanoes.md", NOTES["volcanoes.md"], build=False)
    assert files(ask("lava")) == ["lava.md"] * 9 + ["volcanoes.md"]


@pytest.mark.sqlite
def test_accents_case_and_endings_do_not_matter(site, course_id, keywords_only, ask):
    add_material(site, course_id, "a.md", "L'Hôpital's rule ﬁnds limits. 光合作用", build=False)
    for query in ("HOPITAL", "finding", "limit", "光合"):
        assert files(ask(query)) == ["a.md"], query


def test_attached_questions_lead_to_the_original_passage(site, keywords_only, notes, ask):
    [passage] = notes["volcanoes.md"]
    assert not ask("Vesuvius").hits
    attach_search_text(site, {passage.id: ["Why did Vesuvius explode?"]})
    assert [hit.passage for hit in ask("Vesuvius").hits] == [passage]


@pytest.mark.sqlite
def test_the_best_sentence_is_the_definition_not_the_question(keywords_only, notes, ask):
    query = "What is photosynthesis?"
    best = best_sentences(query, ask(query).hits)[0]
    assert best.text.startswith("**Photosynthesis** is the process")


def test_the_suite_counts_hits_and_misses(tmp_path, monkeypatch):
    monkeypatch.setenv("CHALKMARK_EMBEDDINGS", "none")
    (tmp_path / "book").mkdir()
    for name, text in NOTES.items():
        (tmp_path / "book" / name).write_text(text)
    cases = [{"question": question, "file": "volcanoes.md"} for question in ("lava", "rain")]
    (tmp_path / "q.jsonl").write_text("\n".join(map(json.dumps, cases)))
    assert list(suite.score([tmp_path / "q.jsonl", tmp_path / "book"])) == [
        {"questions": 2, "first": 0.5, "first_three": 0.5, "covered": 1.0}
    ]
