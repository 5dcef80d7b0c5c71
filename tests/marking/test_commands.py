import json

import pytest
from PIL import Image, ImageDraw, ImageFont

pytestmark = pytest.mark.sqlite

SLIP = {"problem": "Solve 2(x-3)=10", "steps": ["2x-3=10", "x=6.5"]}


def write_cases(path, *cases):
    path.write_text("\n".join(x if isinstance(x, str) else json.dumps(x) for x in cases))
    return path


def test_markdown_in_another_encoding(chalkmark, tmp_path):
    text = "# Homework\r\n\r\nSolve 2(x−3)=10\r\n\r\n## Working\r\n1. 2x−3=10\r\n2. x=6.5\r\n"
    (file := tmp_path / "work.MD").write_text(text, encoding="utf-16")
    result = chalkmark("check", file)
    assert result.returncode == 0
    assert "✗  1  1. 2x−3=10" in result.stdout
    assert "It rests on the mistake above." in result.stdout


def test_a_bad_line_among_cases_does_not_stop_the_rest(chalkmark, tmp_path):
    cases = write_cases(
        tmp_path / "c.jsonl", "{", {"id": "e", **SLIP, "steps": []}, {"id": 7, **SLIP}
    )
    result = chalkmark("check", cases, "--json")
    assert result.returncode == 1
    assert [set(row) for row in result.rows[:2]] == [{"id", "error"}] * 2
    row = result.rows[2]
    assert (row["id"], row["first_error"], row["code"]) == (7, 0, "DISTRIBUTION_ERROR")
    assert [step["label"] for step in row["steps"]] == ["incorrect_math", "correct"]


def test_an_empty_file_of_cases_is_named(chalkmark, tmp_path):
    result = chalkmark("check", write_cases(tmp_path / "c.jsonl"))
    assert result.returncode == 1
    assert "c.jsonl is empty" in result.stderr


def test_a_picture_of_working(chalkmark, tmp_path):
    image = Image.new("RGB", (700, 300), "white")
    font = ImageFont.load_default(48)
    ImageDraw.Draw(image).text((30, 20), "Solve 4x+5=17\n4x=22", "black", font, spacing=40)
    image.save(tmp_path / "work.png")
    assert chalkmark("check", tmp_path / "work.png", "--json").rows[0]["first_error"] == 0


def test_equal(chalkmark, tmp_path):
    assert chalkmark("equal", "-sqrt(k^2)", "-k", "--assume", "k>0", "--json").rows[0]["equal"]
    cases = write_cases(tmp_path / "p.jsonl", {"id": "p", "a": 0.5, "b": "1/3"})
    assert chalkmark("equal", "--cases", cases).stdout.startswith("p: not equal.")
    assert chalkmark("equal", "x").returncode == 2


def test_the_suites_score_against_labels(chalkmark, tmp_path):
    cases = write_cases(
        tmp_path / "s.jsonl", {**SLIP, "first_error": 0}, {**SLIP, "first_error": 1}
    )
    assert chalkmark("eval", "steps", cases, "--json").rows[0]["found"] == 0.5
    pairs = write_cases(tmp_path / "a.jsonl", {"a": "x", "b": "x", "equal": False})
    assert chalkmark("eval", "answers", pairs, "--json").rows[0]["false_accepts"] == 1
