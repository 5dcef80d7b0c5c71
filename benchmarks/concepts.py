"""The maps of two books, with no language model: their terms, and the physics prerequisites."""

from benchmarks.options import data_parser
from chalkmark.evaluation.books import map_of
from chalkmark.evaluation.cases import Row, labelled_cases
from chalkmark.evaluation.suites import prerequisites, terms


def main() -> None:
    data = data_parser(__doc__).parse_args().data
    plain = {}
    for book in ("active-calculus", "college-physics-2e"):
        plain[book] = terms.map_without_bold([data / "books" / book])
        glossary = labelled_cases([data / f"terms/{book}.jsonl"], terms.Term)
        report(f"terms, {book}, bold removed", terms.figures(plain[book], glossary))
    pairs = labelled_cases([data / "prerequisites/physics.jsonl"], prerequisites.LabelledPair)
    as_published = map_of([data / "books/college-physics-2e"])
    report("prerequisites", prerequisites.figures(as_published, pairs))
    report("prerequisites, bold removed", prerequisites.figures(plain["college-physics-2e"], pairs))


def report(title: str, figures: Row) -> None:
    print(f"{title}\n  " + ", ".join(f"{name} {round(n, 3)}" for name, n in figures.items()))


if __name__ == "__main__":
    main()
