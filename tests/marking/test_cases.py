"""The project's own model-labelled solutions. `known_gaps.txt` lists where it falls short."""

import json
from pathlib import Path

import pytest

from chalkmark.marking import check

FILES = sorted((Path(__file__).parents[2] / "benchmarks" / "cases").glob("steps-*.jsonl"))
CASES = [json.loads(line) for path in FILES for line in path.read_text("utf-8").splitlines()]
GAPS = dict(
    line.split() for line in (Path(__file__).parent / "known_gaps.txt").read_text().splitlines()
)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_labelled_solution(case):
    result = check(case["problem"], case["steps"])
    gap = GAPS.get(case["id"])
    if gap == "undecided":
        assert result.verdict == "needs_review"
    elif gap == "later-line":
        assert result.first_error > case["first_error"] >= 0
    elif case["first_error"] < 0:
        assert result.verdict == "correct"
    else:
        assert result.first_error == case["first_error"]
        assert (result.code == case["code"]) == (gap != "other-code")
