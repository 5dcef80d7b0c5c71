"""Servers and workers in processes of their own, which a test can kill."""

import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def node(environment, *arguments):
    command = [sys.executable, "-m", "chalkmark", *arguments]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            if arguments[0] == "serve":
                process.address = process.stdout.readline().split()[-1]
            yield process
        finally:
            process.kill()
