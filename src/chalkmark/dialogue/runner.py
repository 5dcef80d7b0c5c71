"""Runs each saved turn in a thread of its own, so that it outlives the request that began it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from pydantic import BaseModel
from sqlalchemy import select, update
from sqlalchemy.orm import Session

from chalkmark.core.columns import now
from chalkmark.core.errors import BusyError
from chalkmark.core.events import announce
from chalkmark.core.outages import DATABASE_FAULTS
from chalkmark.core.site import Site
from chalkmark.core.turnstile import Turnstile
from chalkmark.courses.privacy import course_roster
from chalkmark.dialogue.conversations import SILENCE, history_before, is_paused
from chalkmark.dialogue.engine import play
from chalkmark.dialogue.events import TurnFinished
from chalkmark.dialogue.kinds import Scene, Whereabouts, kind_named
from chalkmark.dialogue.saying import Listener, Reply, StoppedError
from chalkmark.dialogue.tables import Conversation, Status, Turn
from chalkmark.dialogue.trace import Trace, span

_PULSE_SECONDS = 1.0


def scene_of(site: Site, db: Session, conversation: Conversation, turn: Turn) -> Scene:
    place = "the tutor's chat" if conversation.kind == "tutor" else f"“{conversation.title}”"
    return Scene(
        site,
        conversation.course_id,
        turn.message,
        user_id=conversation.user_id,
        history=history_before(db, turn),
        roster=course_roster(db, conversation.course_id),
        where=Whereabouts(place, f"turn:{turn.id}", conversation.id),
        paused=is_paused(db, turn),
    )


class Runner:
    """This process's running turns. There is one for a site: `site.part(Runner)`."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._attempts: dict[tuple[str, int], _Attempt] = {}
        site.cleanup.callback(self._interrupt_all)

    def check_room(self) -> None:
        if len(self._attempts) >= self._site.settings.max_replies_at_once:
            raise BusyError
        self._site.part(Turnstile).check_room()

    def run(self, turn: Turn) -> None:
        self.start(turn).join()

    def start(self, turn: Turn) -> threading.Thread:
        key = turn.id, turn.attempt

        def run() -> None:
            try:
                attempt.run()
            finally:
                del self._attempts[key]
                attempt.wake_watchers()

        attempt = self._attempts[key] = _Attempt(self._site, turn, run)
        attempt.thread.start()
        return attempt.thread

    @contextmanager
    def watching(self, turn_id: str, attempt: int, wake: Callable[[], object]) -> Iterator[bool]:
        """Yields whether the turn runs here. If so, its thread calls `wake` at each change."""
        running = self._attempts.get((turn_id, attempt))
        watchers = running.watchers if running else []
        watchers.append(wake)
        try:
            yield running is not None
        finally:
            watchers.remove(wake)

    def _interrupt_all(self) -> None:
        running = list(self._attempts.values())
        for attempt in running:
            attempt.over.set()
        for attempt in running:
            attempt.thread.join(timeout=10)


class _Attempt(Listener):
    def __init__(self, site: Site, turn: Turn, target: Callable[[], None]) -> None:
        self.thread = threading.Thread(target=target, name="chalkmark-turn", daemon=True)
        self.over = threading.Event()
        self.watchers: list[Callable[[], object]] = []
        self._site, self._turn = site, turn
        self._still_running = {"id": turn.id, "attempt": turn.attempt, "status": Status.RUNNING}
        self._trace = Trace()
        self._decision: tuple[BaseModel, BaseModel] | None = None

    def run(self) -> None:
        pulse = threading.Thread(target=self._pulse, name="chalkmark-pulse", daemon=True)
        pulse.start()
        finished = False
        try:
            with suppress(StoppedError):
                self._play()
                finished = True
        finally:
            self.over.set()
            pulse.join()
            if not finished:
                self._leave()

    def decided(self, state: BaseModel, move: BaseModel) -> None:
        self._decision = state, move

    def hear(self, reply: Reply) -> None:
        with self._site.db.write() as db:
            self._save(db, reply, Status.RUNNING)
        self.wake_watchers()

    def wake_watchers(self) -> None:
        for wake in self.watchers.copy():
            wake()

    def wait(self) -> None:
        if self.over.is_set():
            raise StoppedError

    def _play(self) -> None:
        turn = self._turn
        with self._site.db.read() as db:
            if (conversation := db.get(Conversation, turn.conversation_id)) is None:
                raise StoppedError
            scene = scene_of(self._site, db, conversation, turn)
        with span("turn", {"chalkmark.kind": conversation.kind, "chalkmark.turn": turn.id}):
            reply = play(kind_named(conversation.kind), scene, turn.state_before, self._trace, self)
        finished = TurnFinished(
            course_id=conversation.course_id,
            user_id=conversation.user_id,
            conversation_id=conversation.id,
            conversation_kind=conversation.kind,
            turn_id=turn.id,
            attempt=turn.attempt,
        )
        with self._site.db.write() as db:
            self._save(db, reply, Status.DONE, **self._account())
            if self._trace.safety is None:
                announce(db, finished)
            elif turn.number == 0:  # The title quotes the first message, in lists that others see.
                db.get_one(Conversation, conversation.id).title = "A conversation"

    def _account(self) -> dict[str, object]:
        return {"trace": self._trace.model_dump(mode="json"), "safety": self._trace.safety}

    def _save(self, db: Session, reply: Reply, status: Status, **more: object) -> None:
        # Locked before the turn, as everywhere, so that PostgreSQL cannot deadlock.
        conversation = db.get(Conversation, self._turn.conversation_id, with_for_update=True)
        values = {"reply": reply.model_dump(mode="json"), "status": status, **more}
        if conversation is None or not self._write(db, **values):
            raise StoppedError
        # The state moves on with the first words that the student can see.
        if self._decision:
            (state, move), self._decision = self._decision, None
            conversation.state = state.model_dump(mode="json")
            if keep := kind_named(conversation.kind).keep:
                keep(db, self._turn, state, move)

    def _write(self, db: Session, **values: object) -> bool:
        change = update(Turn).filter_by(**self._still_running).values(alive_at=now(), **values)
        return db.scalar(change.returning(Turn.id)) is not None

    def _pulse(self) -> None:
        """Notices a stop, and shows that the turn is alive. Writers queue, so it writes seldom."""
        while not self.over.wait(_PULSE_SECONDS):
            with suppress(*DATABASE_FAULTS):  # The turn may well outlast an outage.
                with self._site.db.read() as db:
                    alive_at = db.scalar(select(Turn.alive_at).filter_by(**self._still_running))
                if alive_at is None:
                    self.over.set()
                elif now() - alive_at > SILENCE / 3:
                    with self._site.db.write() as db:
                        self._write(db)

    def _leave(self) -> None:
        """Keep the trace of a turn that ended early, and free it to be retried."""
        with self._site.db.write() as db:
            self._write(db, status=Status.INTERRUPTED)
            db.execute(
                update(Turn)
                .filter_by(id=self._turn.id, attempt=self._turn.attempt)
                .values(self._account())
            )
