import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from chalkmark.concepts import editing
from chalkmark.learners import evidence, prediction
from chalkmark.learners.exchanges import Exchange, note_exchange
from chalkmark.learners.mastery import course_rates
from chalkmark.learners.records import Band, Bloom, EvidenceSource, Learner, Observation


def test_hints_count_for_less_and_only_unaided_success_raises_bloom(record):
    record.work("limit", 1, bloom=Bloom.APPLY)
    record.work("derivative", 1, bloom=Bloom.APPLY, hints=2)
    unaided, helped = record.standing("limit"), record.standing("derivative")
    assert unaided.mastery > helped.mastery > record.standing("function").mastery
    assert (unaided.bloom, unaided.struggles) == (Bloom.ANALYSE, 0)
    assert (helped.bloom, helped.struggles) == (Bloom.REMEMBER, 1)
    record.work("limit", 1, 1, bloom=Bloom.REMEMBER)
    assert record.standing("limit").mastered
    assert record.standing("limit").bloom is Bloom.ANALYSE


def test_the_same_work_counts_once_even_when_sent_at_once(record):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda key: record.work("limit", 1, key=key), "aaaabbbb"))
    assert record.standing("limit").practice == 2
    record.assert_follows_from_evidence()


def test_talk_alone_never_masters_and_confusion_is_weak_evidence(record, site):
    record.work("limit", *[1] * 30, source=EvidenceSource.CHAT)
    assert record.standing("limit").mastery <= 0.6
    assert record.standing("limit").practice == 0
    for turn, engagement in enumerate(["unknown"] * 2 + ["low"] * 7 + ["medium"] * 10 + ["high"]):
        lost = Exchange(
            conversation_id="c",
            turn_id=str(turn),
            message="I am lost",
            reply="Start here.",
            concept_ids=[record.ids["derivative"]],
            confusion=1,
        )
        with site.db.write() as db:
            note_exchange(db, record.learner, lost)
            note_exchange(db, record.learner, lost)
        assert record.ask("GET", "/profile")["engagement"] == engagement
    record.work("function", 0)
    unseen, talked, failed = map(record.standing, ["continuity", "derivative", "function"])
    assert unseen.mastery > talked.mastery > failed.mastery
    assert record.ask("GET", "/profile")["confusion"] > 0.9


def test_evidence_survives_a_rename_a_merge_and_its_undoing(record, site):
    course_id, ids = record.learner.course_id, record.ids
    record.work("limit", 1)
    record.work("continuity", 1, 0)
    before = record.ask("GET", "/mastery")["concepts"]
    with site.db.write() as db:
        editing.rename(db, course_id, ids["limit"], "limiting value")
        editing.merge(db, course_id, ids["continuity"], into=ids["limit"])
    record.settle()
    [merged] = record.ask("GET", "/mastery")["concepts"]
    assert (merged["name"], merged["practice"]) == ("limiting value", 3)
    assert len(record.ask("GET", "/evidence", params={"concept": ids["limit"]})) == 3
    with site.db.write() as db:
        editing.restore(db, course_id, ids["continuity"])
    record.settle()
    after = record.ask("GET", "/mastery")["concepts"]
    assert [each["mastery"] for each in after] == [each["mastery"] for each in before]


def test_stored_mastery_equals_a_recomputation_after_any_history(record, site):
    dice = random.Random(5)
    for _ in range(60):
        key = str(dice.randrange(15))
        if dice.random() < 0.15:
            with site.db.write() as db:
                evidence.withdraw(db, record.learner, key)
        else:
            record.work(
                dice.choice(sorted(record.ids)),
                dice.choice([0, 0.5, 1]),
                key=key,
                hints=dice.randrange(3),
                source=dice.choice(list(EvidenceSource)),
                bloom=dice.choice(list(Bloom)),
            )
    assert record.ask("GET", "/mastery")["concepts"]
    record.assert_follows_from_evidence()


@pytest.mark.parametrize(("counts", "band"), [(True, Band.STRUGGLING), (False, Band.UNSEEN)])
def test_disputed_evidence_is_set_aside_until_staff_rule(record, counts, band):
    record.work("limit", 0)
    [row] = record.ask("GET", "/evidence")
    record.ask("PUT", f"/evidence/{row['id']}/dispute", json={"reason": "My sister did it"})
    assert record.standing("limit").band is Band.UNSEEN
    [dispute] = record.ask("GET", "/disputes", "assistant")
    assert dispute["evidence"]["dispute"] == "My sister did it"
    record.ask("PUT", f"/disputes/{row['id']}", "assistant", json={"counts": counts})
    assert record.standing("limit").band is band
    assert record.ask("GET", "/disputes", "teacher") == []
    if counts:
        assert "decided" in record.refusal("DELETE", f"/evidence/{row['id']}/dispute")


def test_a_dispute_is_of_the_whole_work_and_follows_it_to_other_concepts(record):
    quiz = record.set_assignment("Quiz", "limit", "continuity", points=10)
    record.grade(quiz, score=1)
    row, _ = record.ask("GET", "/evidence")
    record.ask("PUT", f"/evidence/{row['id']}/dispute", json={"reason": "I was away"})
    assert record.ask("GET", "/mastery")["concepts"] == []
    assert len(record.ask("GET", "/disputes", "teacher")) == 1
    for concepts in ([], ["derivative"]):
        record.relink("Quiz", *concepts)
    [dispute] = record.ask("GET", "/disputes", "teacher")
    assert dispute["evidence"]["concept"]["name"] == "derivative"
    assert record.ask("GET", "/mastery")["concepts"] == []
    record.grade(quiz, score=8)
    assert record.standing("derivative").practice == 1


def test_a_course_is_refitted_once_it_has_data_and_then_knows_its_hard_items(record, site, school):
    def answer(count):
        with site.db.write() as db:
            for index in range(count):
                person = (school.student, school.classmate)[index % 2]
                item = ("easy", "hard")[index // 2 % 2]
                concept_ids = list(record.ids.values())
                done = Observation(
                    source=EvidenceSource.EXERCISE,
                    key=str(index),
                    concept_ids=concept_ids,
                    outcome=item == "easy",
                    item_id=item,
                )
                evidence.record(db, Learner.of(person.member), done)
        prediction.request_refits(site)
        record.settle()
        with site.db.read() as db:
            return course_rates(db, school.course.id), prediction.forecaster(db, record.learner)

    assert answer(4)[0] == {}
    rates, chance = answer(44)
    limit = record.ids["limit"]
    assert rates[limit].slip > 0.1
    assert chance(limit, "easy") > 0.8 > 0.2 > chance(limit, "hard")
    record.assert_follows_from_evidence()
