import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from chalkmark.core import turnstile
from chalkmark.core.errors import BusyError
from tests.support.waiting import until

pytestmark = pytest.mark.sqlite


def is_full(gate):
    try:
        gate.check_room()
    except BusyError:
        return True
    return False


@pytest.mark.parametrize("setting_overrides", [{"max_waiting_at_once": 1}])
def test_the_second_waits_and_a_long_line_is_refused(site, monkeypatch):
    monkeypatch.setattr(turnstile, "_SECONDS_EACH", 100)
    gate, has_passed = site.part(turnstile.Turnstile), threading.Event()

    def second():
        with gate.passed():
            has_passed.set()

    with ThreadPoolExecutor() as pool:
        with gate.passed():
            assert not is_full(gate)
            pool.submit(second)
            until(lambda: is_full(gate))
            assert not has_passed.is_set()
        assert has_passed.wait(30)
    assert not is_full(gate)


def test_slow_work_gives_up_its_place(site):
    gate = site.part(turnstile.Turnstile)
    with gate.passed(), gate.passed():
        assert not is_full(gate)
