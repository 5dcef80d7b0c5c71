import os
import sys
import time
from functools import partial

import pytest

from chalkmark.core.confinement import Allowance, confined
from chalkmark.core.confinement.child import report_progress
from chalkmark.core.errors import InvalidInputError, TooLargeError

AMPLE = Allowance(megabytes=300, seconds=60)


@pytest.mark.parametrize(
    ("work", "allowance", "cause"),
    [
        (partial(time.sleep, 60), Allowance(300, 0.5), "limit of 0.5 s"),
        (partial(os._exit, 1), AMPLE, "is damaged"),
        pytest.param(
            partial(bytearray, 400 << 20),
            AMPLE,
            "limit of 300 MB",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces it."),
        ),
    ],
    ids=["time", "crash", "memory"],
)
def test_work_that_overreaches_is_refused_and_the_next_is_done(work, allowance, cause):
    with pytest.raises(TooLargeError, match=cause):
        confined(work, allowance)
    assert confined(os.getpid, AMPLE) != os.getpid()


def test_a_fault_is_logged_without_the_text_that_caused_it(caplog):
    with pytest.raises(InvalidInputError, match="ValueError"):
        confined(partial(int, "Sofia's mark"), AMPLE)
    assert "ValueError" in caplog.text
    assert "Sofia" not in caplog.text


def test_progress_is_passed_on_and_one_process_serves_a_series():
    heard, first = [], confined(os.getpid, AMPLE)
    confined(partial(report_progress, 1, 3), AMPLE, lambda *report: heard.append(report))
    assert heard == [(1, 3)]
    assert confined(os.getpid, AMPLE) == first
