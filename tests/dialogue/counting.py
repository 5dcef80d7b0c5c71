"""A small kind of conversation, to test the engine apart from the tutor."""

import json
from pathlib import Path

from pydantic import BaseModel

from chalkmark.core.models import ModelRole, Task
from chalkmark.dialogue.citations import CitationGuard, Source
from chalkmark.dialogue.guards import Action, RepetitionGuard, Ruling
from chalkmark.dialogue.kinds import Kind, Script, register
from chalkmark.materials.blocks import Block
from chalkmark.materials.blocks import Kind as BlockKind
from chalkmark.materials.passages import Passage

SPEAK = Task("test.speak", ModelRole.TUTOR, Path(__file__).parent / "prompt.md", str, max_tokens=99)


def source(page, text="Some text."):
    blocks = (Block(BlockKind.PARAGRAPH, text, page),)
    return Source(Passage(page, ("Limits",), blocks, f"p{page}", "d", "week1/notes.pdf", page))


SOURCES = [source(3), source(7, "See https://course.example/limits."), source(9), source(11)]


class Count(BaseModel):
    turns: int = 0


class SecretGuard:
    name = "secret"

    def review(self, sentence):
        return Ruling(Action.REFUSED, "It gave the answer.") if "42" in sentence.text else None


def _say(scene, signals, move):
    return Script(
        authored=["The answer is 42. ", f"Turn {move.turns} [S2]."],
        task=SPEAK,
        context={"message": scene.message},
        sources=SOURCES,
        guards=[CitationGuard(SOURCES, scene.message), RepetitionGuard(), SecretGuard()],
    )


def _decide(state, signals):
    after = Count(turns=state.turns + 1)
    return after, after


COUNTING = Kind("counting", Count, lambda scene, state: state, _decide, _say)
register(COUNTING)


class Chat:
    """One person's conversation, over HTTP."""

    def __init__(self, person, kind="counting"):
        self.api, self.kind, self.id = person.api, kind, None
        self.course = f"/courses/{person.member.course.slug}"

    def post(self, message, **more):
        path = f"/conversations/{self.id}/turns" if self.id else "/conversations"
        body = {"message": message, "kind": self.kind, **more}
        return self.api.post(self.course + path, json=body)

    def send(self, message, **more):
        response = self.post(message, **more)
        assert response.status_code == 201, response.text
        self.id = response.json()["conversation_id"]
        return response.json()

    def events(self, turn):
        with self.api.stream("GET", f"{self.course}/turns/{turn['id']}/events") as response:
            for line in response.iter_lines():
                if line.startswith("data: "):
                    yield json.loads(line.removeprefix("data: "))

    def finish(self, turn):
        return list(self.events(turn))[-1]

    def first_words(self, turn):
        return next(event for event in self.events(turn) if event["reply"])

    def ask(self, message):
        return self.finish(self.send(message))

    def act(self, turn, action):
        return self.api.ok("POST", f"{self.course}/turns/{turn['id']}/{action}")

    def turns(self):
        return self.api.ok("GET", f"{self.course}/conversations/{self.id}")["turns"]
