"""The routine alone: the interpreter is given signals, and no text is read."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkmark.dialogue.routines import library
from chalkmark.dialogue.routines.interpreter import advance
from chalkmark.dialogue.routines.language.flow import parts_of
from chalkmark.dialogue.routines.state import Command, Reading, State
from chalkmark.reflection.codes import FollowThrough, Signal, Stance, Theme
from chalkmark.reflection.vocabulary import register
from chalkmark.reflection.voice import fitted, is_verdict
from tests.support.reflection import assert_in_voice

register()
SOURCE = library.built_in_source("team-reflection")
ROUTINE = library.runnable(SOURCE)
FOLLOW_UPS = {"last_time_more", "pivot", "answer", "noticed", "responded"}
# Last time, eight questions, six follow-ups, five repairs, two tries at an item, anything else.
MOST_TURNS = 1 + 8 + 6 + 5 + 2 + 1
PLAIN = {"stance": "cooperative", "signal": "success", "follow_through": "unclear", "proposal": ""}

quotes = st.sampled_from(["", "we split the jobs", "we didn’t know who’d got the parts " * 2])
readings = st.fixed_dictionaries(
    {
        "stance": st.sampled_from([*map(str, Stance), "cooperative", "cooperative"]),
        "signal": st.sampled_from(list(map(str, Signal))),
        "follow_through": st.sampled_from(list(map(str, FollowThrough))),
        "request": st.sampled_from(
            ["pause", "privacy", "identity", "verdict", "absent", *[""] * 20]
        ),
        "drift": st.sampled_from([False, False, False, True]),
        "command": st.sampled_from([Command.SKIP, Command.REPEAT, *[None] * 12]),
        **dict.fromkeys(
            ["regulation", "technical", "brief", "agrees", "low", "has_more"], st.booleans()
        ),
        **dict.fromkeys(["echo", "snag", "win", "detail", "idea", "proposal", "revision"], quotes),
    }
)


class Talk:
    def __init__(self, earlier_runs=0, **opening):
        self.opening = {"agenda": list(map(str, Theme)), "reflections": 0, **opening}
        self.state, self.move = advance(ROUTINE, State(earlier_runs=earlier_runs), self)

    def read(self, step, values):
        return Reading(values=self.heard)

    def do(self, action, values):
        return self.opening if action == "open_reflection" else {"suggestion": "say the goal"}

    def say(self, command=None, **heard):
        self.heard = {"drift": False, "technical": False, **PLAIN, **heard}
        self.state, self.move = advance(ROUTINE, self.state, self, "words", command)
        return self.state.step

    @property
    def text(self):
        return "\n\n".join(filter(None, fitted([line.text for line in self.move.lines])))


def test_the_routine_has_no_mistake_and_its_wording_needs_no_mending():
    assert library.parsed(SOURCE).mistakes == []
    for _, part in parts_of(ROUTINE):
        for text in (*part.text, str(part.set.get("plainly", "Yes."))):
            assert not is_verdict(text)
            assert fitted([text]) == [text]


@settings(max_examples=80)
@given(
    st.lists(readings, min_size=1, max_size=MOST_TURNS),
    st.integers(0, 20),
    quotes,
    st.sampled_from([(2, 6), (1, 3), (0, 6), (2, 0)]),
)
def test_any_signals_reach_the_close_in_voice_and_within_budget(replies, week, item, limits):
    talk = Talk(
        week,
        reflections=week,
        last_item=item,
        recurring=["plan", "goals"],
        follow_ups_per_question=limits[0],
        follow_ups_per_conversation=limits[1],
    )
    assert not any(line.instruction for line in talk.move.lines)
    follow_ups = Counter()
    for turn in range(MOST_TURNS):
        assert_in_voice(talk.text)
        assert talk.text.count("?") == 1
        assert_in_voice(f"Thanks for telling me. {talk.state.question}")
        step = talk.say(**replies[turn % len(replies)])
        follow_ups[talk.state.stage] += bool(talk.move.path) and step in FOLLOW_UPS
        if talk.state.done:
            break
    assert (talk.state.outcome, talk.move.path[-1]) == ("completed", "close")
    assert_in_voice(talk.text)
    assert "?" not in talk.text
    assert not any(line.instruction for line in talk.move.lines)
    assert max(follow_ups.values()) <= limits[0]
    assert follow_ups.total() <= limits[1]


@pytest.mark.parametrize(
    ("heard", "steps", "words"),
    [
        ({"signal": "thin"}, ["answer"], "one moment"),
        ({"signal": "breakdown"}, ["noticed", "responded"], "notice"),
        ({"signal": "success"}, ["answer"], "made that work"),
        ({"signal": "no_event"}, ["answer"], "would you have known"),
        ({"signal": "breakdown", "technical": True}, ["pivot"], "who else"),
    ],
)
def test_the_second_part_comes_before_the_follow_up_that_the_signal_calls_for(heard, steps, words):
    talk = Talk()
    assert talk.say(**heard) in ("goals_shared", "goals_found")
    assert talk.say(**heard) == steps[0]
    assert words in talk.text
    for step in steps[1:]:
        assert talk.say() == step


@pytest.mark.parametrize(
    "heard", [{"stance": "clarifying"}, {"stance": "resisting"}, {"drift": True}]
)
def test_a_repair_comes_before_the_second_part_and_after_last_times_item(heard):
    talk = Talk(last_item="label the cables")
    assert talk.say(**heard, follow_through="done") == "goals"
    assert talk.say(**heard) == "goals"
    assert talk.say() == "goals_shared"


def test_a_breakdown_in_the_first_part_is_taken_up_after_the_second():
    talk = Talk()
    talk.say(signal="breakdown", echo="we built it twice")
    assert talk.say() == "noticed"
    assert "“we built it twice”" in talk.text


@pytest.mark.parametrize("heard", [{"stance": "superficial"}, {"signal": "no_event"}])
def test_the_second_part_takes_no_goal_for_granted(heard):
    talk = Talk()
    assert talk.say(**heard) == "goals_found"
    assert "the goal" not in talk.text


def test_a_low_feeling_is_acknowledged_wherever_it_comes():
    talk = Talk()
    for _ in range(3):
        talk.say(low=True, signal="breakdown")
        assert re.search("sounds hard|I’m sorry", talk.text)


def test_the_question_to_return_to_is_the_latest_follow_up():
    talk = Talk()
    for signal in ("thin", "thin", "no_event"):
        talk.say(signal=signal)
    assert "would you have known" in talk.state.question


def test_orientation_shortens_and_then_disappears():
    lengths = [len(Talk(reflections=done).text) for done in (0, 1, 3, 5, 30)]
    assert lengths[0] > lengths[1] > lengths[2] > lengths[3] == lengths[4]


def test_no_two_weeks_running_ask_alike():
    def questions(week):
        talk = Talk(week, follow_ups_per_conversation=0)
        return {talk.state.question} | {talk.say() and talk.state.question for _ in range(8)}

    for week in range(12):
        assert not questions(week) & questions(week + 1)


def test_a_yes_to_anything_else_is_heard_out_once():
    talk = Talk()
    while talk.state.step != "anything_else":
        talk.say(proposal="label the cables")
    talk.say(has_more=True)
    assert talk.text.startswith("Go ahead")
    talk.say(has_more=True)
    assert talk.state.done


def test_a_suggested_item_is_taken_only_if_the_student_agrees():
    for agrees, item in ((True, "say the goal"), (False, None)):
        talk = Talk()
        while talk.state.step != "commit_again":
            talk.say(signal="thin")
        assert talk.say(agrees=agrees) == "anything_else"
        assert talk.state.values.get("item") == item
