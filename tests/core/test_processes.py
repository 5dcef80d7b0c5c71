import multiprocessing
import os

import pytest

from chalkmark.core.processes import cores_to_fill


@pytest.mark.parametrize(("cores", "in_background"), [(None, 1), (1, 1), (2, 1), (8, 7)])
def test_only_a_background_process_leaves_a_core_free(monkeypatch, cores, in_background):
    monkeypatch.setattr(os, "cpu_count", lambda: cores)
    assert cores_to_fill() == (cores or 1)
    monkeypatch.setattr(multiprocessing, "parent_process", multiprocessing.current_process)
    assert cores_to_fill() == in_background
