import pytest

from tests.support.routines import QUIZ

pytestmark = pytest.mark.sqlite


def test_validate_gives_each_mistake_its_line(chalkmark, tmp_path):
    file = tmp_path / "quiz.yaml"
    file.write_text(QUIZ.replace("stuck: simpler", "stuck: simpel"))
    result = chalkmark("routine", "validate", file, "--json")
    assert result.returncode == 1
    assert [row["line"] for row in result.rows] == [19, 26]


def test_a_file_runs_with_no_course_and_resumes_in_a_new_process(chalkmark, tmp_path):
    file = tmp_path / "quiz.yaml"
    file.write_bytes(QUIZ.replace("\n", "\r\n").encode("utf-16"))
    command = ("routine", "run", file, "--learner", "ada", "--json")
    first = chalkmark(*command, stdin="41\n\n42\n")
    assert [(row["step"], row["safety"], row["done"]) for row in first.rows] == [
        *[("listen", False, False)] * 3,
        ("listen_again", False, False),
    ]
    file.write_text(QUIZ.replace("Lima", "Santiago"))
    second = chalkmark(*command, stdin="Lima\nunread\n")
    assert [row["text"] for row in second.rows] == [first.rows[-1]["text"], "Right: 2 of 2."]
    assert (second.rows[-1]["done"], second.returncode) == (True, 0)


def test_practice_needs_no_course(chalkmark):
    rows = chalkmark("routine", "run", "practice", "--json", stdin="hint\nskip\nstop\n").rows
    assert "Exercise 2" in rows[2]["text"]
    assert [row["done"] for row in rows] == [False, False, False, True]
