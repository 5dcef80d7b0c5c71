"""What the scripted server is told to say, and what it records."""

import json
import re
import threading
from dataclasses import dataclass


@dataclass
class Reply:
    text: str = ""
    status: int = 200
    retry_after: float | str | None = None
    stall: float = 0  # seconds of silence before the response
    pace: float = 0  # seconds between pieces
    cut_after: int | None = None  # the connection closes after this many pieces
    hold_after: int | None = None  # after this many pieces, waits for `release`
    release: threading.Event | None = None
    tool: tuple[str, dict] | None = None  # a call to make: name and arguments
    out_of_tokens: bool = False
    raw: str | None = None  # the whole body, in place of the protocol

    @classmethod
    def of(cls, scripted):
        if isinstance(scripted, cls):
            return scripted
        return cls(scripted if isinstance(scripted, str) else json.dumps(scripted))

    @property
    def pieces(self):
        """Prose is streamed a word at a time; JSON goes whole."""
        return [self.text] if self.text.startswith("{") else re.findall(r"\s*\S+", self.text)

    @property
    def tokens(self):
        return len(self.text.split())


@dataclass
class Request:
    protocol: str
    model: str
    system: str
    messages: list[tuple[str, str]]  # ("user" | "assistant" | "tool", text)
    body: dict
    headers: dict[str, str]

    @property
    def user(self):
        return next(text for role, text in reversed(self.messages) if role == "user")

    @property
    def text(self):
        return "\n".join([self.system, *(text for _, text in self.messages)])

    @property
    def tokens(self):
        return len(self.text.split())
