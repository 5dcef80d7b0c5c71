import threading
from concurrent.futures import ThreadPoolExecutor

from chalkmark.core import writers
from chalkmark.core.writers import Writers, give_way_in_this_thread


def write_as_a_job(queue, has_written):
    give_way_in_this_thread()
    with queue.turn():
        has_written.set()


def test_a_job_waits_while_a_request_of_another_process_wants_to_write(tmp_path, monkeypatch):
    monkeypatch.setattr(writers, "_PATIENCE_SECONDS", 600)
    server, worker, has_written = Writers(tmp_path), Writers(tmp_path), threading.Event()
    with ThreadPoolExecutor() as pool, server.turn():
        pool.submit(write_as_a_job, worker, has_written)
        assert not has_written.wait(0.2)
    assert has_written.is_set()


def test_but_not_for_ever(tmp_path):
    server, worker, has_written = Writers(tmp_path), Writers(tmp_path), threading.Event()
    with ThreadPoolExecutor() as pool, server.turn():
        pool.submit(write_as_a_job, worker, has_written)
        assert has_written.wait(60)
