"""A run held in a terminal. It is saved like any other, so it is logged and can be resumed."""

from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.core.errors import ChalkmarkError, NotFoundError
from chalkmark.core.site import Site
from chalkmark.core.text import decode
from chalkmark.courses.catalogue import course_named, create_course, find_course
from chalkmark.courses.membership import Membership, terminal_learner
from chalkmark.courses.tables import Course
from chalkmark.dialogue import conversations
from chalkmark.dialogue.citations import Citation, with_plain_footnotes
from chalkmark.dialogue.routines import library, runs
from chalkmark.dialogue.routines.extensions import extensions
from chalkmark.dialogue.routines.tables import RoutineVersion, Run
from chalkmark.dialogue.runner import Runner
from chalkmark.dialogue.saying import Reply
from chalkmark.dialogue.tables import Conversation, Status, Turn

SCRATCH_COURSE = "terminal"


@dataclass(frozen=True)
class TutorTurn:
    text: str
    step: str
    safety: bool
    done: bool
    choices: list[str]
    citations: list[Citation]
    outcome: str | None
    failures: list[str]
    """Why a model did not answer."""


class Sitting:
    """With a named learner, it takes up their unfinished run of the routine, unless `anew`."""

    def __init__(
        self,
        site: Site,
        name_or_file: str,
        *,
        course: str | None = None,
        learner: str | None = None,
        inputs: dict[str, str] | None = None,
        anew: bool = False,
    ) -> None:
        self._site = site
        with site.locks.hold("terminal learners"), site.db.write() as db:
            where = course_named(db, course) if course else _scratch_course(db)
            self._member = terminal_learner(db, where, learner or "terminal")
            version = _version(db, self._member, name_or_file)
            given = runs.learner_inputs(library.runnable(version.source), inputs or {})
            may_resume = learner and not anew
            earlier = (
                runs.run_to_resume(db, self._member, version.name, given) if may_resume else None
            )
            self.is_resumed = earlier is not None
            self._turn = (
                _take_up(db, earlier)
                if earlier
                else runs.start_run(db, self._member, version, given)
            )

    def opening(self) -> TutorTurn:
        return self._played()

    def reply(self, message: str) -> TutorTurn:
        """An empty message is not saved: the last turn is said again."""
        if message.strip():
            with self._site.db.read() as db:
                conversation = db.get_one(Conversation, self._turn.conversation_id)
            self._turn, _ = conversations.save_message(
                self._site, self._member, conversation, message, None
            )
        return self._played()

    def _played(self) -> TutorTurn:
        if self._turn.status is Status.RUNNING:
            self._site.part(Runner).run(self._turn)
        with self._site.db.read() as db:
            self._turn = turn = db.get_one(Turn, self._turn.id)
            run, trace = db.get_one(Run, turn.conversation_id), turn.trace or {}
        if turn.status is not Status.DONE:
            raise ChalkmarkError("The reply was interrupted. Your message is saved.")
        reply = Reply.model_validate(turn.reply)
        return TutorTurn(
            text=with_plain_footnotes(reply.text),
            step=run.step,
            safety=turn.safety is not None and turn.safety.pauses,
            done=run.outcome is not None,
            choices=run.choices,
            citations=reply.citations,
            outcome=run.outcome,
            failures=[call["failure"] for call in trace.get("calls", ()) if call["failure"]],
        )


def _scratch_course(db: Session) -> Course:
    if (course := find_course(db, SCRATCH_COURSE)) is None:
        course = create_course(db, "Terminal", SCRATCH_COURSE)
        course.is_open = False
    return course


def _version(db: Session, member: Membership, name_or_file: str) -> RoutineVersion:
    saved = library.saved_routines(db, member.course_id)
    if name_or_file in extensions.built_in:
        return library.current_version(db, member.course_id, name_or_file)
    if name_or_file in saved:
        return saved[name_or_file].version
    if not (path := Path(name_or_file)).is_file():
        names = ", ".join(dict.fromkeys([*extensions.built_in, *saved]))
        raise NotFoundError(
            f"“{name_or_file}” is neither a file nor a routine. The routines are: {names}."
        )
    return library.unsaved_version(db, member.course_id, path.name, decode(path.read_bytes()))


def _take_up(db: Session, run: Run) -> Turn:
    """The last turn, reopened if the process that was answering it has died."""
    latest = select(Turn).filter_by(conversation_id=run.id).order_by(Turn.number.desc())
    turn = db.scalars(latest.limit(1)).one()
    if turn.status is not Status.DONE:
        conversations.stop(db, turn)
        conversations.reopen(db, turn)
    return turn
