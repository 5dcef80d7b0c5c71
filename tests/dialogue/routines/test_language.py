import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkmark.dialogue.routines.drawing import review_of
from chalkmark.dialogue.routines.language.conditions import ConditionError, holds
from chalkmark.dialogue.routines.language.parsing import parse
from chalkmark.dialogue.routines.language.placeholders import fill
from tests.dialogue.routines.playing import VOCABULARY, Table
from tests.support.routines import QUIZ


def errors(source):
    return [(each.line, each.message) for each in parse(source, VOCABULARY).errors]


def test_a_sound_routine_has_no_mistakes():
    assert parse(QUIZ, VOCABULARY).mistakes == []


def test_a_routine_copied_from_a_web_page_is_the_same_routine():
    copied = "```yaml\n" + QUIZ.replace(" ", "\xa0") + "```\n"
    assert Table(copied).routine == Table(QUIZ).routine


def test_every_mistake_is_reported_with_its_line():
    found = errors("""\
start_step: a
steps:
  a:
    type: tutor_message
    text: Hello {nobody}
    next: b
  b:
    type: tutor_message
    text: Round
    routes:
      - when: turns >
        next: a
    next: lisen
  listen:
    type: learner_inptu
    next: end
  orphan:
    type: learner_input
    count: laps
    nxet: end
""")
    expected = [
        (3, "never waits"),
        (5, "“nobody”"),
        (11, "ends too soon"),
        (13, "Did you mean “listen”"),
        (14, "unreachable"),
        (15, "Did you mean “learner_input”"),
        (17, "unreachable"),
        (19, "no counter called “laps”"),
        (20, "Did you mean “next”"),
    ]
    assert [line for line, _ in found] == [line for line, _ in expected]
    assert all(words in message for (_, words), (_, message) in zip(expected, found, strict=True))


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("", 1, "needs `start_step`"),
        ("title: x", 1, "needs `steps`"),
        ("steps:\n\ta: 1", 2, "spaces, not tabs"),
        ("steps:\n  a:\n    text: Note: this", 3, "colon"),
        ("steps:\n  a: {text: Hi}\n  a: {text: Ho}", 3, "twice"),
        ("start_step: b\nsteps:\n  a: {text: Hi}", 1, "no step called “b”"),
        ("steps: &a\n  b: *a", 2, "too large or too deeply"),
        ("steps:\n  a: {text: Hi, do: launch}", 2, "no action called “launch”"),
        (
            "steps:\n  a: {type: learner_check, answer: 1, next: b}\n  b: {type: input}",
            2,
            "no reply",
        ),
    ],
)
def test_a_broken_file_is_explained(source, line, words):
    assert any(at == line and words in message for at, message in errors(source)), errors(source)


def test_lists_and_mappings_mean_the_same():
    listed = """
    routine:
      steps:
        - {id: ask, type: Learner Input, prompt: "Ready?", next_step: check}
        - id: check
          type: learner_check
          routes:
            - {when: yes, goto: END}
            - {label: no, next: ask}
          default: ask
    """
    mapped = """
    start_step: ask
    steps:
      ask: {type: learner_input, text: "Ready?", next: check}
      check: {type: learner_check, routes: {yes: end, no: ask}, fallback: ask}
    """
    assert Table(listed).routine == Table(mapped).routine


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("n >= 2 and not done", True),
        ("n + 1 == 3 or missing", True),
        ("word == 'THIN'", True),
        ("word in ['a', 'b']", False),
        ("word contains 'hi'", True),
        ("missing < 1", False),
        ("not (n > 1 and done)", True),
        ("n - 1 > 1", False),
    ],
)
def test_conditions(condition, expected):
    assert holds(condition, {"n": 2, "done": False, "word": "thin"}) is expected


@given(st.text("an1 ()[],'=<>!+-.ot", max_size=20))
@settings(max_examples=300)
def test_a_condition_holds_or_not_or_is_refused(condition):
    try:
        assert holds(condition, {"a": "x", "n": 1}) in (True, False)
    except ConditionError as error:
        assert condition in str(error)  # noqa: PT017


def test_placeholders_leave_mathematics_and_the_learners_words_alone():
    values = {"n": 3, "reply": "{secret}", "secret": "42"}
    assert fill(r"{n}: $\frac{n}{2} + {{n}}$ {reply}", values) == r"3: $\frac{n}{2} + 3$ {secret}"


@given(st.data())
@settings(max_examples=150)
def test_a_damaged_file_gets_mistakes_on_its_own_lines_and_can_be_drawn(data):
    lines = QUIZ.splitlines()
    scraps = st.sampled_from(["", "[]", "{}", "[a, [b]]", "{a: {b: c}}", "- x", "end", "~", "7"])
    for at in data.draw(st.lists(st.integers(0, len(lines) - 1), max_size=3)):
        lines[at] = data.draw(
            st.sampled_from(["", f"{lines[at].split(':')[0]}: {data.draw(scraps)}"])
        )
    parsed = parse("\n".join(lines), VOCABULARY)
    assert all(1 <= mistake.line <= len(lines) for mistake in review_of(parsed).mistakes)
