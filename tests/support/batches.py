"""Uploads for batches, and a worker in a process that can be killed."""

import csv
import io
import subprocess
import sys
import zipfile
from contextlib import contextmanager

from sqlalchemy import select

from chalkmark.checks.tables import Check
from tests.support.commands import site_environment

BATCHES = "/courses/calculus/batches"


def sheet(*rows, **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue().encode()


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def drill(count):
    """A different problem in each row. Max forgets to multiply out, and Sofia does not."""
    rows = [["Name", "Problem", "Working"]]
    for n in range(2, count + 2):
        name, taken = ("Max Tan", n) if n % 2 else ("Sofia Lindqvist", 3 * n)
        working = f"3x - {taken} = {6 * n}\nx = {6 * n + taken}/3"
        rows.append([name, f"Solve 3(x - {n}) = {6 * n}", working])
    return sheet(*rows)


def filed_problems(site):
    with site.db.read() as db:
        return db.scalars(select(Check.problem)).all()


@contextmanager
def doomed_worker(site):
    """`chalkmark worker`, which gets `kill -9` when the block ends."""
    command = [sys.executable, "-m", "chalkmark", "worker"]
    environment = site_environment(site) | {"CHALKMARK_BATCH_PROCESSES": "1"}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as worker:
        try:
            yield
        finally:
            worker.kill()
            # Its children share the pipe, so this returns only once none is left behind.
            worker.communicate()
