import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import select

from chalkmark.core.embeddings import EmbeddingOptions
from chalkmark.learners.context import Part, gather
from chalkmark.learners.linker import link_text
from chalkmark.learners.memory.recall import Thresholds, pick, recall
from chalkmark.learners.memory.store import forget
from chalkmark.learners.records import Learner
from chalkmark.learners.tables import Memory, MemoryKind
from chalkmark.wiring import open_site


def memories(record, **params):
    return record.ask("GET", "/memories", params={"limit": 200, **params})


def summaries(record):
    return [memory for memory in memories(record) if memory["kind"] == "summary"]


def fill(record, count):
    for index in range(count):
        record.note(f"Asked question {index}.", "function")


def echo_notes(request):
    """A model whose summary repeats its first note."""
    first = request.user.splitlines()[0]
    return {"struggles": first, "patterns": "", "breakthroughs": "", "direction": "Go on."}


@given(st.integers(0, 1000), st.integers(1, 6))
def test_what_is_picked_is_near_the_message_and_far_from_each_other(seed, count):
    vectors = np.random.default_rng(seed).normal(0.5, size=(200, 4)).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    wanted, vectors = vectors[0], vectors[1:]
    picked = pick(vectors, wanted, count, Thresholds(0.60, 0.65))
    nearest = np.argsort(-vectors @ wanted)[: 3 * count]
    assert picked[0] == nearest[0]
    assert len(picked) <= count
    assert set(picked) <= set(nearest)
    assert (vectors[picked] @ wanted >= 0.60).all()
    assert (np.triu(vectors[picked] @ vectors[picked].T, 1) <= 0.65).all()


@pytest.mark.parametrize("source", ["local", "none"])
def test_recall_finds_ones_own_related_memory_once(record, site, school, source):
    slip = "Forgot the inner derivative when using the chain rule."
    for text in (slip, slip, "Wants to visit the pyramids of Egypt."):
        record.note(text)
    with site.db.write() as db:
        EmbeddingOptions(source=source).save(db)
    record.settle()
    message = "How does the chain rule work?"
    assert [memory.text for memory in recall(site, record.learner, message)] == [slip]
    assert recall(site, Learner.of(school.classmate.member), message) == []


def test_context_is_cut_to_its_budget_in_order_of_priority(record, site, monkeypatch):
    record.ask("PATCH", "/profile", json={"goals": "Become an engineer"})
    record.work("chain rule", 0)
    for number in range(7):
        record.grade(record.set_assignment(f"Quiz {number}"), score=80)
    record.note("Asked how the chain rule works, " + "again and " * 8 + "again.")
    message = "What is the chain rule?"
    whole = gather(site, record.learner, message)
    assert "engineer" in whole.text
    assert "chain rule: struggling" in whole.text
    assert whole.lines[Part.GRADES][:-1] == [f"Quiz {number}: 80%" for number in (6, 5, 4, 3, 2)]
    assert whole.passages
    assert whole.lines[Part.MEMORY]

    monkeypatch.setenv("CHALKMARK_CONTEXT_TOKENS", str(whole.tokens - 1))
    with open_site(site.settings) as restarted:
        cut = gather(restarted, record.learner, message)
    assert cut.tokens < whole.tokens
    assert (cut.lines, cut.passages) == (whole.lines | {Part.MEMORY: []}, whole.passages)
    assert list(gather(site, record.learner, message, [Part.GRADES]).lines) == [Part.GRADES]


def test_past_fifty_the_oldest_twenty_of_a_kind_are_summarised(record):
    record.note("Scored 3.", kind=MemoryKind.GRADE)
    for concept, outcome in [("limit", 0), ("chain rule", 0), ("limit", 1)]:
        record.note("Tried a problem.", concept, outcome=outcome)
    fill(record, 46)
    record.settle()
    assert not summaries(record)
    fill(record, 1)
    record.settle()
    [summary] = summaries(record)
    assert summary["text"].split("\n\n") == [
        "Struggles: Found limit and chain rule hard.",
        "Patterns: Came back most to function and limit.",
        "Breakthroughs: Did well on limit after finding it hard.",
        "Direction: More practice on chain rule.",
    ]
    linked = [memory["summary_id"] == summary["id"] for memory in memories(record)[::-1]]
    assert linked == [False] + [True] * 20 + [False] * 31


def test_a_deleted_memory_leaves_summaries_and_does_not_come_back(record, site, scripted_model):
    scripted_model.use(site)
    scripted_model.respond = echo_notes
    record.note("Sofia Lindqvist dreads the zebra problem.", key="turn")
    fill(record, 51)
    record.settle()
    assert "Lindqvist" not in scripted_model.requests[0].text
    original = memories(record, containing="ZEBRA")[-1]
    assert "zebra" in summaries(record)[0]["text"]

    record.ask("DELETE", f"/memories/{original['id']}")
    assert "zebra" not in str(record.ask("GET", "/record"))
    record.note("Sofia Lindqvist dreads the zebra problem.", key="turn")
    record.settle()
    assert len(summaries(record)) == 1
    assert "zebra" not in str(record.ask("GET", "/record"))


def test_a_memory_deleted_while_the_model_writes_stays_out_of_the_summary(
    record, site, scripted_model
):
    def delete_meanwhile(request):
        with site.db.write() as db:
            if memory_id := db.scalar(select(Memory.id).filter_by(key="turn")):
                forget(db, record.learner, memory_id)
        return echo_notes(request)

    scripted_model.use(site)
    scripted_model.respond = delete_meanwhile
    record.note("Dreads the zebra problem.", key="turn")
    fill(record, 51)
    record.settle()
    assert ["question 0" in summary["text"] for summary in summaries(record)] == [True]


def test_an_edited_memory_loses_its_old_vector_and_keeps_the_students_words(record, site):
    with site.db.write() as db:
        EmbeddingOptions(source="local").save(db)
    record.note("Finds limits hard.", key="turn")
    record.settle()
    record.ask("PUT", f"/memories/{memories(record)[0]['id']}", json={"text": "Likes pyramids."})
    record.note("Finds limits hard.", key="turn")
    assert recall(site, record.learner, "Limits are hard") == []
    record.settle()
    assert [each.text for each in recall(site, record.learner, "pyramids")] == ["Likes pyramids."]


def test_the_note_comes_from_the_facts_then_the_model_and_yields_to_the_student(
    record, site, scripted_model
):
    def note():
        record.settle()
        profile = record.ask("GET", "/profile")
        return profile["narrative"], profile["narrative_by"]

    scripted_model.use(site)
    scripted_model.respond = lambda request: {"note": "Limits are secure now."}
    record.master("limit")
    record.work("derivative", 0)
    facts = "You have mastered limit. More practice on derivative would help most."
    assert note() == (facts, "facts")
    record.master("function", "continuity")
    assert note() == ("Limits are secure now.", "model")
    record.work("limit", 1)
    note()
    assert len(scripted_model.requests) == 1
    record.ask("PATCH", "/profile", json={"narrative": "I rush.", "goals": "Pass"})
    record.work("limit", 1)
    assert note() == ("I rush.", "student")
    record.ask("DELETE", "/profile")
    assert not any(word in str(record.ask("GET", "/record")) for word in ("I rush", "Pass"))


@pytest.mark.sqlite
def test_a_hosted_embedding_model_is_sent_no_names(record, site, school, scripted_model):
    choice = {"source": "hosted", "model": "any", "url": scripted_model.url}
    school.admin.api.ok("PUT", "/settings/embeddings", json=choice)
    record.note("Sofia Lindqvist dreads zebras.")
    record.settle()
    recall(site, record.learner, "Sofia here, about giraffes")
    link_text(site, record.learner.course_id, "Sofia counts okapis. Find the limit.")
    sent = " ".join(request.text for request in scripted_model.requests)
    assert all(animal in sent for animal in ("zebras", "giraffes", "okapis"))
    assert "Sofia" not in sent
