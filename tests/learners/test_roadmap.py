from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.records import Concept, Link, Origin, Relation
from chalkmark.core.columns import now
from chalkmark.learners.mastery import Standings
from chalkmark.learners.records import Standing
from chalkmark.learners.roadmap import critic
from chalkmark.learners.roadmap.planner import Planner
from tests.support.record import Record, in_days

nodes = st.sampled_from("abcdefgh")


def planner_of(names, edges, mastered=()):
    concepts = {name: Concept(name, name, (), 1, None, -at, ()) for at, name in enumerate(names)}
    links = tuple(Link(Relation.PREREQUISITE, *edge, 1, Origin.RULES, None) for edge in edges)
    known = Standings({name: Standing(0.99, last_at=now()) for name in mastered})
    return Planner(CourseMap("", concepts, {}, {}, links, {}, frozenset()), known, names)


def steps(plan):
    return [step["concept"]["name"] for step in plan["steps"]]


@given(st.sets(st.tuples(nodes, nodes), max_size=20), st.sets(nodes, max_size=3), nodes)
def test_a_path_is_sound_and_holds_nothing_needless(pairs, mastered, goal):
    edges = [(a, b) for a, b in pairs if a < b]
    planner = planner_of("abcdefgh", edges, mastered - {goal})
    path = planner.in_order(planner.needed_for([goal]))
    unmastered = planner.seen.prerequisites.subgraph(set("abcdefgh") - (mastered - {goal}))
    assert set(path) == {goal} | nx.ancestors(unmastered, goal)
    assert all(path.index(a) < path.index(b) for a, b in edges if a in path and b in path)
    assert all(planner.unlocks[each] == len(nx.descendants(unmastered, each)) for each in path)


def test_the_critic_cuts_remote_groundwork_from_a_long_path():
    names = "abcdefghijklmnop"
    planner = planner_of(names, pairwise(names))
    draft = planner.needed_for("p")
    [objection] = critic.by_rules(planner, draft)
    critic.revise(draft, objection)
    assert "".join(planner.in_order(draft)) == names[-critic.LONGEST_PATH :]


def test_a_plan_takes_effect_only_when_confirmed(record):
    record.master("function")
    stale = record.ask("POST", "/roadmaps", json={})
    plan = record.ask("POST", "/roadmaps", json={"goal": "I want to learn the chain rule"})
    assert steps(plan) == ["limit", "derivative", "chain rule"]
    assert record.ask("GET", "/mastery")["path"] == []
    assert "no longer on offer" in record.refusal("POST", f"/roadmaps/{stale['id']}/confirm")
    record.ask("POST", f"/roadmaps/{plan['id']}/confirm")
    assert record.ask("GET", "/mastery")["path"] == [record.ids[name] for name in steps(plan)]
    record.master("limit")
    up_next = record.ask("GET", "/today")["next"]
    assert up_next["concept"]["name"] == "derivative"
    assert up_next["why"] == "It is next on your path. Needed for chain rule."


def test_a_plan_for_an_exam_stays_within_what_is_taught(record):
    exam = record.set_assignment("Exam", "continuity", "chain rule")
    rates = record.ask("GET", "/schedule", "teacher")[-1]
    record.ask("PUT", f"/schedule/{rates['id']}", "teacher", json={"taught_from": in_days(7)})
    plan = record.ask("POST", "/roadmaps", json={"assignment_id": exam["id"]})
    assert steps(plan) == ["function", "limit", "continuity"]
    assert "not taught so far: chain rule, derivative" in plan["notes"][0]
    assert "not been taught" in record.refusal("POST", "/roadmaps", json={"goal": "chain rule"})


@pytest.mark.sqlite
def test_a_goal_that_is_hidden_or_mastered_is_refused(site, school):
    record = Record(site, school, staff_file=True)
    record.master("function")
    for body, cause in [
        ({"goal": "telescoping trick"}, "has nothing on that"),
        ({"concept_ids": [record.ids["telescoping trick"]]}, "has nothing on that"),
        ({"goal": "function"}, "mastered that already"),
    ]:
        assert cause in record.refusal("POST", "/roadmaps", json=body)


@pytest.mark.sqlite
def test_the_model_may_object_but_cannot_drop_the_goal_or_a_known_gap(record, site, scripted_model):
    def review(*remarks):
        listed = [{"action": act, "concept": name, "reason": "It helps."} for act, name in remarks]
        scripted_model.say({"objections": listed})
        return record.ask("POST", "/roadmaps", json={"goal": "derivative"})

    scripted_model.use(site)
    record.work("limit", 0)
    plan = review(("drop", "derivative"), ("drop", "limit"), ("add", "astrology"))
    assert (steps(plan), plan["reviewed_by_model"]) == (["function", "limit", "derivative"], True)
    plan = review(("add", "continuity"))
    assert steps(plan) == ["function", "limit", "continuity", "derivative"]
    assert plan["notes"] == ["Added continuity: It helps."]


@pytest.mark.sqlite
def test_a_goal_may_name_an_exam_in_the_students_own_words(record):
    record.set_assignment("Quiz 1: the basics", "function", kind="quiz", due_at=in_days(-3))
    record.set_assignment("Quiz 2", "limit", kind="quiz", due_at=in_days(2))
    record.set_assignment("Problem set 1", "limit", due_at=in_days(3))
    record.set_assignment("Midterm exam", "chain rule", kind="exam", due_at=in_days(9))
    meant = {
        "Pass the midterm": "Midterm exam",
        "get ready for my exams": "Midterm exam",
        "the next quiz": "Quiz 2",
        "redo quiz 1": "Quiz 1: the basics",
        "continuity, for the quiz": "continuity, for the quiz",
    }
    assert {
        said: record.ask("POST", "/roadmaps", json={"goal": said})["goal"] for said in meant
    } == meant
    for said in ("quiz 7", "baking problems"):
        assert "nothing on that" in record.refusal("POST", "/roadmaps", json={"goal": said})
