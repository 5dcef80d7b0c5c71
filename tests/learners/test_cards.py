import csv
import io
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from fsrs import Rating
from sqlalchemy import update

from chalkmark.learners.cards import reviewing
from chalkmark.learners.days import Clock
from chalkmark.materials.tables import Document
from tests.support.record import COURSE, Record


def write(record, front="Why?", back="Because.", **fields):
    return record.ask("POST", "/cards", json={"front": front, "back": back, **fields})


def rate(record, card, rating):
    return record.ask("POST", f"/cards/{card['id']}/reviews", json={"rating": rating})


def test_practice_brings_a_definition_card_which_stays_deleted(record):
    record.work("limit", 1)
    record.settle()
    [card] = record.ask("GET", "/cards")
    assert card["front"] == "What is meant by **limit**?"
    assert "the value that the function approaches" in card["back"]
    assert (card["page"]["file"], card["page"]["page"]) == ("1-functions.md", 1)
    record.ask("DELETE", f"/cards/{card['id']}")
    record.work("limit", 1)
    record.settle()
    assert record.ask("GET", "/cards") == []


def test_no_card_quotes_a_hidden_file(site, school):
    record = Record(site, school, staff_file=True)
    hidden = {"concept_id": record.ids["telescoping trick"]}
    assert "no such concept" in record.refusal("POST", "/cards/from-course", json=hidden)
    assert len(record.ask("POST", "/cards/from-course", json={})) == 5
    with site.db.write() as db:
        db.execute(update(Document).filter_by(name="2-derivatives.md").values(staff_only=True))
    assert record.ask("GET", "/cards/queue")["left"] == 3
    assert "chain" not in school.student.api.get(f"{COURSE}/cards/anki").text


def test_only_the_days_first_review_is_evidence_and_undo_takes_it_back(record):
    card = write(record, concept_id=record.ids["limit"])
    start = record.ask("GET", "/cards/queue")
    assert start["waits"] == sorted(start["waits"])
    assert rate(record, card, 1)["card"]["id"] == card["id"]
    assert rate(record, card, 4) == {"card": None, "waits": [], "left": 0, "reviewed": 2}
    assert "finished with" in record.refusal(
        "POST", f"/cards/{card['id']}/reviews", json={"rating": 4}
    )
    assert [row["outcome"] for row in record.ask("GET", "/evidence")] == [0]
    record.ask("POST", "/cards/undo")
    assert record.ask("POST", "/cards/undo") == start
    assert record.ask("GET", "/mastery")["concepts"] == []
    assert "no review to undo" in record.refusal("POST", "/cards/undo")


def test_the_day_and_its_new_cards_turn_at_the_students_midnight(record, site):
    for _ in range(reviewing.NEW_CARDS_A_DAY + 2):
        write(record)
    auckland, london = ZoneInfo("Pacific/Auckland"), ZoneInfo("Europe/London")
    late = Clock(datetime(2040, 1, 10, 10, 30, tzinfo=UTC), auckland)
    with site.db.write() as db:
        for card in reviewing.due_cards(db, record.learner, late):
            reviewing.review(db, record.learner, card.id, Rating.Easy, late)
        an_hour_on = [Clock(late.now + timedelta(hours=1), zone) for zone in (auckland, london)]
        assert [len(reviewing.due_cards(db, record.learner, each)) for each in an_hour_on] == [2, 0]
    for zone in ("Mars/Olympus", "Europe", ""):
        assert "not a time zone" in record.refusal("GET", "/cards/queue", params={"zone": zone})


@pytest.mark.sqlite
def test_the_models_cards_link_to_the_passage_that_they_name(record, site, scripted_model):
    scripted_model.use(site)
    card = {"question": "When is the chain rule needed?", "answer": "For nested formulas."}
    scripted_model.say({"cards": [card | {"passage": 9}]}, {"cards": [card | {"passage": 1}] * 2})
    made = record.ask("POST", "/cards/from-course", json={"concept_id": record.ids["chain rule"]})
    assert [(each["origin"], each["page"]["file"]) for each in made] == [
        ("definition", "2-derivatives.md"),
        ("model", "2-derivatives.md"),
    ]
    assert "one formula inside another" in scripted_model.requests[0].user


@pytest.mark.sqlite
def test_the_anki_file_keeps_text_as_text_and_formulas_as_formulas(record, school):
    front = '<script>"a"\tb</script> 2*x*y'
    write(record, front, "**So** $a_1 < b_1$\n\n$$x^2$$", concept_id=record.ids["chain rule"])
    text = school.student.api.get(f"{COURSE}/cards/anki").text
    assert text.startswith("#separator:tab\n#html:true\n")
    [row] = [row for row in csv.reader(io.StringIO(text), delimiter="\t") if row[0][0] != "#"]
    assert row[1] == "<p>&lt;script&gt;&quot;a&quot;\tb&lt;/script&gt; 2*x*y</p>"
    assert row[2].startswith("<p><strong>So</strong> \\(a_1 &lt; b_1\\)</p>\n<p>\\[x^2\\]</p>")
    assert "2-derivatives.md, p. 1" in row[2]
    assert row[3] == "chalkmark chain_rule"
