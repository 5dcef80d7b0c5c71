import json
from pathlib import Path

import pytest

import chalkmark
from chalkmark.maths import Limits, ReadError, equal

FILES = sorted((Path(__file__).parents[2] / "benchmarks" / "cases").glob("answers-*.jsonl"))
PAIRS = [json.loads(line) for path in FILES for line in path.read_text("utf-8").splitlines()]


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair["id"])
def test_labelled_pairs_either_way_round(pair):
    assert equal(pair["a"], pair["b"]).equal is pair["equal"]
    assert equal(pair["b"], pair["a"]).equal is pair["equal"]


def test_a_difference_comes_with_values():
    found = chalkmark.equal("(x+1)^2", "x^2+1")
    assert found.evidence == "At x = 1 the first is 4 and the second is 2."


def test_an_assumption_narrows_the_variables():
    assert equal("sqrt(k^2)", "k").equal is False
    assert equal("sqrt(k^2)", "k", "k>0").equal is True
    with pytest.raises(ReadError, match="not a condition"):
        equal("k", "k", "k+1")


def test_a_missing_unit_is_undecided():
    assert equal("5 m", "5").equal is None


def test_a_tower_of_powers_is_not_worked_out():
    assert equal("9^9^9^9", "3").equal is False
    assert equal("9^9^9^9", "9^9^9^9 + 1").equal is not True


def test_hard_symbolic_work_is_given_up_and_the_next_is_answered():
    hard = "sum(sin(n^2)/(n + ln(n)^3), n, 1, inf)"
    assert equal(hard, "1", limits=Limits(seconds=0.3)).equal is None
    assert equal("sum_(n=1)^oo 1/n^2", "pi^2/6", limits=Limits(seconds=30)).equal is True


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("50%", "50", True),
        ("0.5%", "0.5", False),
        ("30°", "30", True),
        ("[[1,2],[3,4]] + 1", "[[2,2],[3,5]]", True),
        ("1/0", "0", None),
        (r"\{x \in \mathbb{N} \mid x < 3\}", "x < 3", None),
    ],
)
def test_conventions_and_what_is_left_undecided(a, b, expected):
    assert equal(a, b).equal is expected


def test_the_single_character_for_degrees_celsius():
    assert equal("25 ℃", "298.15 K").equal is True
