"""The options that benchmarks on public data share."""

from argparse import ArgumentParser
from pathlib import Path


def data_parser(description: str | None, *, with_home: bool = False) -> ArgumentParser:
    parser = ArgumentParser(description=description)
    parser.add_argument(
        "--data",
        type=Path,
        default=Path(__file__).parents[2] / "shared/data",
        help="the folder of books and labelled cases",
    )
    if with_home:
        parser.add_argument("--home", type=Path, help="a data folder to keep, to embed only once")
    return parser
