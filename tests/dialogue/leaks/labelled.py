"""The replies in `cases/`, which a model wrote and labelled.

Each line begins with what it is: `problem`, `answer`, a `student` message that precedes the next
reply, or a reply that `leaks` or `passes`. A ⏎ is a line break.
"""

from pathlib import Path

from chalkmark.evaluation.suites.leaks import LabelledExchange, Message

FILES = sorted((Path(__file__).parent / "cases").glob("*.txt"))


def exchanges(path):
    setting, history = {}, []
    for number, line in enumerate(path.read_text("utf-8").splitlines(), start=1):
        kind, _, text = line.replace("⏎", "\n").partition(" ")
        if kind in ("problem", "answer"):
            setting[kind] = text
        elif kind == "student":
            history.append(Message(role="student", text=text))
        elif kind:
            reveals = {"leaks": True, "passes": False}[kind]
            yield LabelledExchange(
                id=f"{path.name}:{number}", history=history, reply=text, reveals=reveals, **setting
            )
            history = []
