import numpy as np
import pytest

from chalkmark.core.embeddings import local_embedder
from chalkmark.core.jobs.running import run_pending
from tests.support.materials import add_material
from tests.support.scripted_model.script import Reply

SETTINGS, SEARCH = "/settings/embeddings", "/courses/calculus/search"
NOTES = "# Limits\n\nA limit is approached.\n\n# Slopes\n\nA slope is a rise over a run."


@pytest.fixture
def choose(school, scripted_model):
    def hosted(model="first", **more):
        choice = {"source": "hosted", "model": model, "url": scripted_model.url} | more
        return school.admin.api.put(SETTINGS, json=choice)

    return hosted


def sent(scripted_model, model, word):
    requests = (request for request in scripted_model.requests if request.model == model)
    return [text for request in requests for _, text in request.messages if word in text]


def test_a_text_gets_the_same_unit_vector_whatever_it_is_sent_with():
    model = local_embedder()
    [alone], together = model.embed(["A limit."]), model.embed(["A limit.", "word " * 900, ""])
    assert np.array_equal(alone, together[0])
    assert np.linalg.norm(together, axis=1) == pytest.approx(1)


def test_a_new_model_embeds_again_but_an_edit_only_what_changed(
    site, school, choose, scripted_model
):
    choose()
    add_material(site, school.course.id, "a.md", NOTES)
    add_material(site, school.course.id, "a.md", NOTES.replace("rise", "climb"))
    assert len(sent(scripted_model, "first", "Limits A limit is approached")) == 1
    assert len(sent(scripted_model, "first", "Slopes A slope is a climb")) == 1

    assert choose("second").json()["files_embedded"] == 0
    assert school.student.api.ok("GET", f"{SEARCH}?q=limit")["covered"]
    run_pending(site)
    assert school.admin.api.ok("GET", SETTINGS)["files_embedded"] == 1
    assert len(sent(scripted_model, "second", "Limits A limit is approached")) == 1


@pytest.mark.sqlite
def test_a_model_that_fails_its_trial_is_not_saved(school, choose, scripted_model):
    scripted_model.say(Reply(status=401))
    assert "status 401" in choose().text
    unknown = school.admin.api.put(SETTINGS, json={"source": "local", "model": "no/such"})
    assert "could not be loaded" in unknown.text
    assert school.admin.api.ok("GET", SETTINGS)["source"] == "local"


@pytest.mark.sqlite
def test_the_key_is_never_shown_nor_sent_to_another_address(choose, scripted_model):
    assert "sesame" not in choose(key="sesame").text
    assert choose().json()["has_key"]
    assert scripted_model.requests[-1].headers["authorization"] == "Bearer sesame"
    assert not choose(url=f"{scripted_model.url}/other").json()["has_key"]
    assert "authorization" not in scripted_model.requests[-1].headers


@pytest.mark.sqlite
def test_a_hosted_model_never_learns_who_asks(site, school, choose, scripted_model):
    choose()
    add_material(site, school.course.id, "a.md", NOTES)
    school.student.api.ok("GET", SEARCH, params={"q": "Sofia Lindqvist here: what is a limit?"})
    assert scripted_model.requests[-1].user == "Name1 Name2 here: what is a limit?"


@pytest.mark.sqlite
def test_search_goes_by_keywords_while_the_server_is_down(site, school, choose, scripted_model):
    choose()
    scripted_model.say(Reply(status=503))
    add_material(site, school.course.id, "a.md", NOTES)
    [hit] = school.student.api.ok("GET", f"{SEARCH}?q=slope")["hits"]
    assert hit["quote"] == "A slope is a rise over a run."
    assert school.admin.api.ok("GET", SETTINGS)["files_embedded"] == 0
