import time


def until(found, seconds=120):
    """The first true result of `found()`."""
    deadline = time.monotonic() + seconds
    while not (result := found()):
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.1)
    return result
