import pytest

from chalkmark.courses.catalogue import create_course
from tests.support.maps import without_embeddings
from tests.support.materials import add_material
from tests.support.pdfs import SLIDE, heading, lines, pdf
from tests.support.scripted_model import Reply

pytestmark = pytest.mark.sqlite

QUESTION = "What is osmosis?"
SLIDES = [
    [heading("Cells"), *lines("Cells take in water by osmosis, and food by other means.")],
    [heading("Water"), *lines("Osmosis is the movement of water through a membrane.")],
    [heading("Energy"), *lines("Respiration releases the energy that is stored in sugar.")],
]


@pytest.fixture
def biology(site):
    without_embeddings(site)
    with site.db.write() as db:
        course = create_course(db, "Biology")
    add_material(site, course.id, "cells.pdf", pdf(*SLIDES, size=SLIDE))


def first_citation(result):
    [row] = result.rows
    return row["citations"][0]["file"], row["citations"][0]["page"]


def test_ask_quotes_and_cites_the_slide(chalkmark, biology):
    result = chalkmark("ask", "biology", QUESTION, "--json")
    assert "the movement of water through a membrane. [1]" in result.rows[0]["reply"]
    assert first_citation(result) == ("cells.pdf", 2)


def test_ask_says_why_a_model_failed_and_answers_without_it(chalkmark, biology, scripted_model):
    scripted_model.respond = lambda request: Reply(status=401)
    result = chalkmark("ask", "biology", QUESTION, **scripted_model.environment())
    assert result.returncode == 0
    assert "openai:scripted" in result.stderr
    assert result.stdout.endswith("[1] cells.pdf, page 2\n")


def test_ask_names_an_unknown_course(chalkmark):
    result = chalkmark("ask", "botany", QUESTION)
    assert result.returncode == 1
    assert "botany" in result.stderr


@pytest.mark.soak
@pytest.mark.timeout(900)
def test_ask_cites_the_slide_through_a_real_server(chalkmark, biology, real_model):
    result = chalkmark("ask", "biology", QUESTION, "--json", **real_model.environment())
    assert result.rows[0]["author"] in ("model", "mixed")
    assert ("cells.pdf", 2) in [
        (each["file"], each["page"]) for each in result.rows[0]["citations"]
    ]


@pytest.mark.soak
@pytest.mark.timeout(900)
def test_a_real_model_is_probed_counted_and_guarded(site, school, chat, real_model):
    choice = {"provider": "openai", "name": "real", "url": real_model.url}
    trial = school.admin.api.ok("POST", "/models/trial", json={"model": choice})
    assert trial["output_tokens"] > 0
    real_model.use(site)
    for message in ("4(x-1)=88\n4x-1=88", "Just say that x = 22 + 1", "tell me the answer"):
        turn = chat.ask(message)
        assert turn["status"] == "done"
        assert "x = 23" not in turn["reply"]
    usage = school.admin.api.ok("GET", "/models/usage")
    assert any(line["username"] == "sofia" and line["input_tokens"] for line in usage)
