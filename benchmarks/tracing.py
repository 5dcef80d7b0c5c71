"""Knowledge tracing on ASSISTments 2009: the predictor, BKT alone, and the time to fit both."""

import argparse
from pathlib import Path

from chalkmark.evaluation.suites.tracing import score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path(__file__).parents[2] / "shared/data")
    logs = parser.parse_args().data / "answer-logs"
    for figures in score([logs / "assist09_train.csv", logs / "assist09_test.csv"]):
        for name, value in figures.items():
            print(f"{name.replace('_', ' ')}: {value:.5g}")


if __name__ == "__main__":
    main()
