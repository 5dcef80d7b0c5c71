"""How long `chalkmark --help` takes, and a restart to its first page and its first reply."""

import statistics
import subprocess
import sys
import time
from collections import defaultdict

import httpx

from benchmarks.load import COURSE, Student, enrol_class
from benchmarks.options import data_parser
from benchmarks.textbook import book_as_course
from chalkmark.core.jobs.running import run_pending
from tests.support.commands import site_environment
from tests.support.nodes import node
from tests.support.school import Client

RUNS = 5


def main() -> None:
    times = defaultdict(list)
    options = data_parser(__doc__, with_home=True).parse_args()
    with book_as_course(options, "calculus") as (site, course_id):
        run_pending(site)
        _, token = enrol_class(site, course_id, 1)
        for _ in range(RUNS):
            start = time.perf_counter()
            command = [sys.executable, "-m", "chalkmark", "--help"]
            subprocess.run(command, check=True, capture_output=True)
            times["--help"].append(time.perf_counter() - start)

            start = time.perf_counter()
            with node(site_environment(site), "serve", "--port", "0") as server:
                api = Client(server.address, token)
                httpx.get(server.address, timeout=60).raise_for_status()
                api.ok("GET", f"{COURSE}/today")
                times["first page"].append(time.perf_counter() - start)
                asked = Student(api, 0, ["What is the chain rule?"]).act("chat")
                if asked.failure:
                    sys.exit(f"The first question failed: {asked.failure}")
                times["first reply after that"].append(asked.seconds)
    for name, each in times.items():
        print(f"{name:<23} median {statistics.median(each):.2f} s, slowest {max(each):.2f} s")


if __name__ == "__main__":
    main()
