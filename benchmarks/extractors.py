"""Eight extractors against one, on a whole build. The model is a script with a fixed delay, so this
measures the pipeline and says nothing about any model."""

import os
import time
from pathlib import Path

from benchmarks.options import data_parser
from chalkmark.concepts.building.build import build_map
from chalkmark.concepts.building.proposals import ROLE
from chalkmark.core.models import warm_up
from chalkmark.evaluation.books import scratch_course
from tests.support.map_model import careful_reader
from tests.support.scripted_model.server import ScriptedModel


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--delay", type=float, default=1.0, help="seconds for each reply")
    options = parser.parse_args()
    files = sorted((options.data / "books/active-calculus").glob("0[12].*"))
    eight, one = (seconds_to_build(files, count, options.delay) for count in (8, 1))
    print(f"eight are {one / eight:.1f} times as fast as one")


def seconds_to_build(files: list[Path], extractors: int, delay: float) -> float:
    os.environ["CHALKMARK_EXTRACTORS"] = str(extractors)
    with ScriptedModel(delay) as model, scratch_course(files, embed=False) as (site, course_id):
        model.respond = careful_reader
        model.use(site)
        warm_up(site, ROLE)
        start = time.perf_counter()
        build_map(site, course_id)
        seconds = time.perf_counter() - start
    print(f"{extractors} at once: {len(model.requests)} requests in {seconds:.1f} s")
    return seconds


if __name__ == "__main__":
    main()
