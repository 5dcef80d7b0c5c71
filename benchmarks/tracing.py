"""Knowledge tracing on ASSISTments 2009: the predictor, BKT alone, and the time to fit both."""

from benchmarks.options import data_parser
from chalkmark.evaluation.suites.tracing import score


def main() -> None:
    logs = data_parser(__doc__).parse_args().data / "answer-logs"
    for figures in score([logs / "assist09_train.csv", logs / "assist09_test.csv"]):
        for name, value in figures.items():
            print(f"{name.replace('_', ' ')}: {value:.5g}")


if __name__ == "__main__":
    main()
