"""The interpreter on its own, with readings that a test dictates."""

from chalkmark.dialogue.routines.interpreter import advance
from chalkmark.dialogue.routines.language.parsing import parse
from chalkmark.dialogue.routines.language.review import Vocabulary
from chalkmark.dialogue.routines.state import Reading, State

VOCABULARY = Vocabulary(
    readers={"signals": ("stance", "signal", "team")},
    actions={"last_time": ("last_item",)},
    records=("commitment",),
    guards=("voice",),
)


class Table:
    def __init__(self, source, results=None, **state):
        parsed = parse(source, VOCABULARY)
        assert parsed.is_valid, parsed.errors
        self.routine, self.results, self.reading = parsed.draft, results or {}, Reading()
        self.state, self.move = advance(self.routine, State(**state), self)

    def read(self, step, values):
        return self.reading

    def do(self, action, values):
        return self.results

    def reply(self, text="words", command=None, **reading):
        self.reading = Reading(**reading)
        # As between two processes, nothing but the stored state carries over.
        stored = State.model_validate_json(self.state.model_dump_json())
        self.state, self.move = advance(self.routine, stored, self, text, command)
        return self.said

    @property
    def said(self):
        return " ".join(line.text for line in self.move.lines)
