"""Say and guard: a reply is released a sentence at a time, and what is released stays."""

import re
from collections.abc import Iterable
from enum import StrEnum

from pydantic import BaseModel

from chalkmark.core.models import Task, stream
from chalkmark.dialogue.citations import Basis, Citation, Footnotes, without_footnotes
from chalkmark.dialogue.guards import Action, Ruling, Sentence
from chalkmark.dialogue.kinds import Offer, Scene, Script
from chalkmark.dialogue.sentences import SentenceBuffer
from chalkmark.dialogue.trace import GuardResult, Trace

_DRAFTS = 2


class ReplyAuthor(StrEnum):
    LOCAL = "local"
    MODEL = "model"
    # A model is set but gave nothing usable, or its draft had to be finished for it.
    FALLBACK = "fallback"
    MIXED = "mixed"


class Reply(BaseModel):
    text: str = ""
    citations: list[Citation] = []
    author: ReplyAuthor = ReplyAuthor.LOCAL
    offers: list[Offer] = []


class StoppedError(Exception):
    """Nobody wants the rest of this reply."""


class Listener:
    """Follows a turn, and may end it by raising `StoppedError`. This one only lets it run."""

    def decided(self, state: BaseModel, move: BaseModel) -> None:
        """The state that the conversation will be in once this reply is heard."""

    def hear(self, reply: Reply) -> None:
        """The reply has grown."""

    def wait(self) -> None:
        """Called often while a model is writing."""


class Speaker:
    def __init__(self, scene: Scene, script: Script, trace: Trace, listener: Listener) -> None:
        self._scene, self._script, self._trace, self._listener = scene, script, trace, listener
        self._footnotes = Footnotes(script.sources)
        self._model_text = ""
        self._reply = Reply()

    def speak(self) -> Reply:
        self._recite(self._script.opening)
        if not (self._script.task and self._model_words_it(self._script.task)):
            if self._model_text:
                self._reply.text = self._reply.text.rstrip() + "\n\n"
                self._reply.author = ReplyAuthor.MIXED
            self._recite(self._script.authored)
        if self._script.closing and self._reply.author is ReplyAuthor.MODEL:
            self._reply.text = self._reply.text.rstrip() + "\n\n"
        self._recite(self._script.closing)
        self._reply.text = self._reply.text.strip()
        self._reply.offers = list(self._script.offers)
        return self._reply

    def _recite(self, sentences: Iterable[str]) -> None:
        before = self._reply.text
        for sentence in sentences:
            self._offer(sentence, by_model=False)
        if self._reply.text != before:
            self._listener.hear(self._reply)

    def _model_words_it(self, task: Task[str]) -> bool:
        objection = ""
        for _ in range(_DRAFTS):
            before = self._model_text
            refusal = self._draft(task, objection)
            call = self._scene.calls[-1]
            if call.model is None:
                self._scene.calls.pop()
                return False
            if not refusal and not call.failure and self._model_text != before:
                return True
            # The model layer has already tried again if the provider said nothing at all.
            if call.failure and call.first_word_seconds is None:
                break
            objection = refusal.reason if refusal else ""
        self._reply.author = ReplyAuthor.FALLBACK
        return False

    def _draft(self, task: Task[str], objection: str) -> Ruling | None:
        scene, buffer = self._scene, SentenceBuffer()
        released = without_footnotes(self._model_text).strip()
        with stream(
            scene.site,
            task,
            {**self._script.context, "released": released, "objection": objection},
            history=scene.history,
            private=scene.roster,
            spender=scene.spender,
        ) as (pieces, call):
            scene.calls.append(call)
            for piece in pieces:
                self._listener.wait()
                for sentence in buffer.add(piece):
                    if refusal := self._offer(sentence, by_model=True):
                        return refusal
        cut_short = call.failure or call.out_of_tokens
        if cut_short and not re.search(r"[a-z][.?!]\s*$", buffer.rest):
            return None
        return self._offer(buffer.rest.rstrip() + " ", by_model=True)

    def _offer(self, text: str, *, by_model: bool) -> Ruling | None:
        """Release `text` if every guard allows it. Returns the refusal, if there is one."""
        for guard in self._script.guards if text.strip() else ():
            if ruling := guard.review(Sentence(text, self._reply.text, by_model)):
                self._trace.guard_results.append(
                    GuardResult(
                        guard=guard.name, action=ruling.action, reason=ruling.reason, sentence=text
                    )
                )
                if ruling.action is Action.REFUSED:
                    return ruling
                if ruling.action is Action.DROPPED:
                    text = text[len(text.rstrip()) :]
                    break
                text = ruling.text
        if text.strip():
            self._release(text, by_model)
        elif "\n" in text and self._reply.text:
            self._reply.text = self._reply.text.rstrip() + text
        return None

    def _release(self, text: str, by_model: bool) -> None:
        text = self._footnotes.number(text, Basis.CITED if by_model else Basis.QUOTED)
        self._reply.text += text
        if by_model:
            self._model_text += text
            self._reply.author = ReplyAuthor.MODEL
        self._reply.citations = self._footnotes.citations(by_model=bool(self._model_text))
        if by_model:
            self._listener.hear(self._reply)
