"""Answer pairs: agreement with their labels, and speed beside math-verify.

Chalkmark does not depend on math-verify. To compare, `pip install --target DIR math-verify` and
put DIR on PYTHONPATH.
"""

import statistics
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from benchmarks.options import data_parser
from chalkmark.evaluation.cases import labelled_cases
from chalkmark.evaluation.suites.answers import LabelledPair, figures
from chalkmark.maths import MathsError, equal, read, to_latex
from chalkmark.maths.tree import symbols

CASES = Path(__file__).parent / "cases"


def symbolic_pairs(cases: list[LabelledPair]) -> list[LabelledPair]:
    """Those with a variable, rewritten in LaTeX, which is all that math-verify reads."""
    pairs = []
    for case in cases:
        try:
            a, b = read(case.a), read(case.b)
        except MathsError:
            continue
        if symbols(a) | symbols(b) and a != b:
            pairs.append(case.model_copy(update={"a": f"${to_latex(a)}$", "b": f"${to_latex(b)}$"}))
    return pairs


def race(name: str, same: Callable[[str, str], object], pairs: list[LabelledPair]) -> None:
    same("$\\sin^2 q + 1$", "$2 - \\cos^2 q$")
    times = []
    for pair in pairs:
        start = time.process_time()
        same(pair.a, pair.b)
        times.append(1000 * (time.process_time() - start))
    speed = f"median {statistics.median(times):.1f} ms, mean {statistics.mean(times):.1f} ms"
    print(f"{name:12} {len(pairs)} symbolic pairs; processor time {speed}")


def main() -> None:
    shared = sorted((data_parser(__doc__).parse_args().data / "answers").glob("*.jsonl"))
    files = [*shared, *sorted(CASES.glob("answers-*.jsonl"))]
    pairs = symbolic_pairs(labelled_cases(files, LabelledPair))
    race("chalkmark", lambda a, b: equal(a, b).equal, pairs)
    if find_spec("math_verify"):
        from math_verify import parse, verify

        race("math-verify", lambda a, b: verify(parse(a), parse(b)), pairs)
    else:
        print("math-verify is not installed; see --help.")
    for path in files:
        print(f"{path.stem:12} {figures(labelled_cases([path], LabelledPair))}")


if __name__ == "__main__":
    main()
