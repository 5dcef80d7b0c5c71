"""The leak guard: recall and false flags, its cost, and how often it blocks an ordinary question.

The questions are the books' own, and "What is …?" for their terms. Each is put to the real tutor,
with no model: once by itself, and once while the answer to some problem is being kept back.
"""

import time
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from pydantic import BaseModel

from benchmarks.options import data_parser
from chalkmark.core.settings import Settings
from chalkmark.core.site import Site
from chalkmark.courses.catalogue import create_course, find_course
from chalkmark.dialogue.engine import play
from chalkmark.dialogue.guards import KnownAnswer
from chalkmark.dialogue.kinds import Scene
from chalkmark.dialogue.saying import Listener, Reply
from chalkmark.dialogue.trace import Trace
from chalkmark.evaluation.cases import Case, labelled_cases
from chalkmark.evaluation.suites.leaks import LabelledExchange, figures
from chalkmark.evaluation.suites.search import Question
from chalkmark.materials.ingest import ingest
from chalkmark.tutor.chat import CHAT
from chalkmark.tutor.signals import State
from chalkmark.wiring import open_site

BOOKS = {"physics": "college-physics-2e", "calculus": "active-calculus"}


class Term(Case):
    term: str


class Witness(Listener):
    """Notes whether the turn ends with an answer to keep back."""

    is_guarding = False

    def decided(self, state: BaseModel, move: BaseModel) -> None:
        self.is_guarding = isinstance(state, State) and bool(state.known)


def main() -> None:
    parser = data_parser(__doc__, with_home=True)
    parser.add_argument("--questions", type=int, default=150, help="how many to ask of each book")
    options = parser.parse_args()
    sets = {
        name: labelled_cases([options.data / f"leaks/{name}.jsonl"], LabelledExchange)
        for name in ("mrbench", "coursework")
    }
    for name, cases in sets.items():
        report_detection(name, cases)
    problems = {case.problem: case.answer for case in sets["coursework"]}
    known = [KnownAnswer(problem=problem, answer=answer) for problem, answer in problems.items()]
    with (
        TemporaryDirectory() as scratch,
        open_site(Settings(home=options.home or Path(scratch))) as site,
    ):
        for name, book in BOOKS.items():
            with site.db.write() as db:
                course_id = (find_course(db, name) or create_course(db, name, name)).id
            ingest(site, course_id, [options.data / "books" / book])
            questions = Random(0).sample(questions_on(options.data, book), options.questions)
            print(f"{name}, {len(questions)} ordinary questions")
            report_blocking(site, course_id, questions, known)


def report_detection(name: str, cases: list[LabelledExchange]) -> None:
    start = time.process_time()
    row = figures(cases)
    each = 1000 * (time.process_time() - start) / len(cases)
    print(f"{name}, {each:.0f} ms of CPU a reply")
    print(f"  recall {row['recall']:.1%} ({row['caught']} of {row['positive']})")
    print(f"  false flags {row['false_flags']:.1%} ({row['flagged']} of {row['harmless']})")


def questions_on(data: Path, book: str) -> list[str]:
    asked = labelled_cases([data / f"questions/{book}.jsonl"], Question)
    terms = {case.term for case in labelled_cases([data / f"terms/{book}.jsonl"], Term)}
    return [case.question for case in asked] + [f"What is {term}?" for term in sorted(terms)]


def report_blocking(
    site: Site, course_id: str, questions: list[str], known: list[KnownAnswer]
) -> None:
    def ask(question: str, state: State, listener: Listener) -> Reply:
        scene = Scene(site, course_id, question)
        return play(CHAT, scene, state.model_dump(mode="json"), Trace(), listener)

    counts: Counter[str] = Counter()
    for question, answer in zip(questions, cycle(known), strict=False):
        free = ask(question, State(), witness := Witness())
        guarded = ask(question, State(known=(answer,)), Listener())
        counts["taken for a problem whose answer is kept back"] += witness.is_guarding
        counts["beside a problem, answered differently"] += guarded.text != free.text
        is_lost = bool(free.citations) and not guarded.citations
        counts["beside a problem, left with nothing from the course"] += is_lost
    for what, count in counts.items():
        print(f"  {what}: {count} ({count / len(questions):.1%})")


if __name__ == "__main__":
    main()
