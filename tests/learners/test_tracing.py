import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkmark.core.errors import InvalidInputError
from chalkmark.evaluation.answer_logs import read_log
from chalkmark.evaluation.suites import tracing
from chalkmark.learners.tracing.answers import Answer
from chalkmark.learners.tracing.bkt import Rates, update
from chalkmark.learners.tracing.fitting import fit_rates
from chalkmark.learners.tracing.predictor import Predictor, Pupil

shares = st.floats(0.01, 0.99)


def simulated(students, rates, seed=0):
    """Answers from students who really learn as BKT says."""
    dice = random.Random(seed)
    for student in students:
        knows = dice.random() < rates.prior
        for item in range(10):
            right = dice.random() < (1 - rates.slip if knows else rates.guess)
            yield Answer(str(student), "skill", str(item), float(right))
            knows = knows or dice.random() < rates.learn


def write_log(path, answers):
    rows = (f"{a.student},{a.item},{a.concept},{a.outcome:g}\n" for a in answers)
    path.write_text("user,item,skill,correct\n" + "".join(rows))
    return path


def test_a_full_answer_is_the_textbook_step():
    believed = 0.3 * 0.9 / (0.3 * 0.9 + 0.7 * 0.2)
    assert update(0.3, 1, 1, Rates()) == pytest.approx(believed + (1 - believed) * 0.12)


@given(shares, shares)
def test_success_never_lowers_failure_never_raises_and_weight_softens_success(known, weight):
    rates = Rates()
    assert 0 < update(known, 0, weight, rates) <= known
    assert known <= update(known, 1, weight, rates) <= update(known, 1, 1, rates) < 1


def test_fitting_finds_the_rates_behind_a_class_and_keeps_the_defaults_for_a_few():
    true = Rates(prior=0.6, learn=0.3, guess=0.1, slip=0.2)
    assert fit_rates(list(simulated(range(1500), true)))["skill"] == pytest.approx(true, abs=0.07)
    assert fit_rates([Answer("a", "skill", None, 1)])["skill"] == pytest.approx(Rates(), abs=0.04)


def test_before_any_fit_the_chance_follows_difficulty_and_history():
    pupil = Pupil(Predictor(), {})
    easy, middling, hard = (pupil.chance("skill", None, each) for each in (0, 0.5, 1))
    assert easy > middling > hard
    for _ in range(3):
        pupil.observe(Answer("a", "skill", None, 1))
    assert pupil.chance("skill") > pupil.chance("another") > middling


def test_the_measures_on_cases_worked_out_by_counting():
    chances, outcomes = np.array([0.15, 0.45, 0.45, 0.85]), np.array([0.0, 0, 1, 1])
    assert tracing.auc(chances, outcomes) == 3.5 / 4
    assert tracing.auc(chances, np.ones(4)) is None
    assert tracing.calibration_error(chances, outcomes) == pytest.approx((0.15 + 0.1 + 0.15) / 4)


def test_a_prediction_uses_only_that_students_earlier_rows(tmp_path):
    training = write_log(tmp_path / "train.csv", simulated(range(200), Rates()))
    answers = list(simulated(["a", "b"], Rates(), seed=1))
    before = list(tracing.predict([training, write_log(tmp_path / "test.csv", answers)]))
    answers[4] = answers[4]._replace(outcome=1 - answers[4].outcome)
    after = list(tracing.predict([training, write_log(tmp_path / "test.csv", answers)]))
    assert [row for row in range(20) if before[row] != after[row]] == [5, 6, 7, 8, 9]


def test_the_suite_scores_better_than_chance(tmp_path):
    training = write_log(tmp_path / "train.csv", simulated(range(300), Rates()))
    test = write_log(tmp_path / "test.csv", simulated(range(300, 400), Rates(), seed=1))
    [figures] = tracing.score([training, test])
    assert min(figures["auc"], figures["bkt_auc"]) > 0.75
    assert figures["calibration_error"] < 0.06


@pytest.mark.parametrize("written", ["1500.0", "1,500", "1.500", "1\u202f500", "\uff11500"])
def test_an_id_is_the_same_however_its_number_is_written(tmp_path, written):
    (path := tmp_path / "log.csv").write_text(f"user;skill;item\n{written};2.10;0.500\n", "utf-8")
    assert read_log(path, labelled=False) == [("1500", "2.10", "0.500", None)]


def test_a_log_reads_the_same_as_a_spreadsheet_saves_it_and_needs_no_labels(tmp_path):
    clean = write_log(tmp_path / "clean.csv", [Answer("a", "s", "1", 1), Answer("a", "s", "2", 0)])
    saved = tmp_path / "saved.csv"
    saved.write_text("Term 1\n\nUser ID;Correct;Skill;Item\na;TRUE;s;1\n;;;\na;;s;2.0\n", "utf-16")
    assert list(tracing.predict([clean, saved])) == list(tracing.predict([clean, clean]))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("user,item,correct\na,1,1\n", "needs a header with the columns user, skill, correct"),
        ("user,skill,correct\na,s,1\na,s,7\n", "row 3: “correct” should be from 0 to 1, not “7”"),
        ("user,skill,correct\na,,1\n", "row 2: “skill” is empty"),
        ("user,skill,correct\n", "holds no answers"),
    ],
)
def test_a_bad_log_is_refused_with_its_cause(tmp_path, text, message):
    (path := tmp_path / "log.csv").write_text(text)
    with pytest.raises(InvalidInputError, match=message):
        list(tracing.score([path, path]))
