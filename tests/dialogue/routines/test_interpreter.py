from pathlib import Path

import yaml
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from chalkmark.dialogue.routines.language.parsing import parse
from chalkmark.dialogue.routines.state import Command
from tests.dialogue.routines.playing import VOCABULARY, Table
from tests.support.routines import QUIZ

INTERVIEW = (Path(__file__).parent / "interview.yaml").read_text("utf-8")
THIN = {"stance": "cooperative", "signal": "thin", "team": True}
ASKING = {"stance": "asking"}


def test_labels_choose_routes_and_the_log_counts():
    table = Table(QUIZ)
    assert table.said == "What is 6 * 7?"
    assert table.reply(label="incorrect", correct=False) == "Think of six sevens."
    assert table.reply(label="incorrect", correct=False) == "Add 7 to 35."
    assert table.reply(label="off_topic") == "Back to it. What is 6 * 7?"
    assert table.reply(label="nonsense") == "What is 6 * 7?"
    table.reply(label="correct", correct=True)
    assert table.reply(label="correct", correct=True) == "Right: 2 of 2."
    assert table.state.log.model_dump() == {"turns": 6, "attempts": 4, "hints": 2, "score": 2}
    assert (table.state.done, table.state.outcome) == (True, "completed")
    assert "has finished" in table.reply()


def test_skipping_moves_on_without_the_praise():
    table = Table(QUIZ)
    assert table.reply(command=Command.SKIP) == "Skipped. What is the capital of Peru?"
    assert table.reply(command=Command.REPEAT) == "What is the capital of Peru?"
    table.reply(command=Command.STOP)
    assert table.state.outcome == "stopped"


def test_an_input_is_asked_for_unless_it_was_given():
    source = "learner_inputs: [topic]\nsteps:\n  hello: {text: 'On to {topic}.'}"
    assert Table(source, values={"topic": "waves"}).said == "On to waves."
    table = Table(source)
    assert "topic" in table.said
    assert table.reply("optics") == "On to optics."


def test_budgets_limit_each_question_and_the_whole():
    table = Table(INTERVIEW, {"last_item": "the timer"})
    assert table.said == "How did the timer go?"
    assert [table.reply("rest", values=THIN) for _ in range(7)] == [
        "What was the goal?",
        "One moment, please?",
        "Can you name one?",
        "What was the plan?",
        "One moment, please?",
        "What will you try?",
        "You will rest.",
    ]
    assert [(each.record, each.values["item"]) for each in table.move.entries] == [
        ("commitment", "rest")
    ]


def test_a_run_can_be_given_a_smaller_budget_and_starts_on_new_wording():
    table = Table(INTERVIEW, values={"all_probes": 0}, earlier_runs=1)
    assert table.said == "What did you set out to do?"
    assert table.reply(values=THIN) == "What was the plan?"


def test_interrupts_come_first_and_leave_the_step_as_it_was():
    table = Table(INTERVIEW)
    assert table.reply(values=THIN | {"stance": "resisting"}) == "Just one sentence."
    assert table.reply(values=THIN | ASKING) == "I mean today. What was the goal?"
    assert (table.state.step, table.state.stage) == ("first", "Goals")


def test_the_question_to_come_back_to_is_the_latest_follow_up():
    table = Table(INTERVIEW)
    table.reply(values=THIN)
    assert table.reply(values=ASKING) == "I mean today. One moment, please?"


signals = st.fixed_dictionaries(
    {
        "stance": st.sampled_from(["cooperative", "resisting", "asking"]),
        "signal": st.sampled_from(["thin", "success"]),
        "team": st.booleans(),
    }
)


@given(st.lists(signals, min_size=9, max_size=9))
def test_any_signals_reach_the_close_within_the_budgets(turns):
    table = Table(INTERVIEW, {"last_item": "it"})
    for values in turns:
        table.reply(values=values)
    assert table.state.outcome == "completed"


targets = st.sampled_from(["a", "b", "c", "end", "resume"])
routes = st.fixed_dictionaries(
    {"next": targets},
    optional={"label": st.just("correct"), "when": st.just("turns > 1"), "spend": st.just("goes")},
)
steps = st.fixed_dictionaries(
    {
        "type": st.sampled_from(["tutor_message", "learner_input", "learner_check", "branch"]),
        "routes": st.lists(routes, max_size=2),
        "fallback": targets,
    },
    optional={"text": st.just("Words.")},
)
replies = st.tuples(st.sampled_from([None, None, *Command]), st.sampled_from(["", "correct"]))


@given(st.lists(steps, min_size=3, max_size=3), st.lists(replies, max_size=6))
@settings(max_examples=80)
def test_a_routine_that_validates_always_speaks_and_then_waits_or_ends(made, script):
    start = {"type": "learner_input", "routes": {"correct": "b", "other": "c"}, "next": "a"}
    named = {"start": start, **dict(zip("abc", made, strict=True))}
    source = yaml.safe_dump({"budgets": {"goes": 1}, "start_step": "start", "steps": named})
    assume(parse(source, VOCABULARY).is_valid)
    table = Table(source)
    for command, label in script:
        assert table.reply(command=command, label=label)
        assert table.state.done or table.routine.waits_at(table.state.step)
