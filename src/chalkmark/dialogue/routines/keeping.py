"""What a turn leaves behind: the run's log, evidence, and a note in the learner's profile."""

from datetime import timedelta

from sqlalchemy.orm import Session

from chalkmark.concepts.maps import course_map
from chalkmark.core.events import announce
from chalkmark.dialogue.routines.events import RunFinished
from chalkmark.dialogue.routines.extensions import extensions
from chalkmark.dialogue.routines.interpreter import CHECKED
from chalkmark.dialogue.routines.state import Move, State, Values
from chalkmark.dialogue.routines.tables import Run
from chalkmark.dialogue.tables import Conversation, Turn
from chalkmark.learners import evidence
from chalkmark.learners.profile import note_run
from chalkmark.learners.records import EvidenceSource, Learner, Observation

_LONGEST_PAUSE = timedelta(minutes=10)


def keep(db: Session, turn: Turn, state: State, move: Move) -> None:
    run = db.get_one(Run, turn.conversation_id)
    if turn.state_before["done"]:
        return
    if turn.created_at > run.updated_at:
        run.seconds += min(turn.created_at - run.updated_at, _LONGEST_PAUSE).total_seconds()
        run.updated_at = turn.created_at
    run.step = move.path[-1] if state.done and move.path else state.step
    run.stage, run.choices = state.stage, move.choices
    run.attempts, run.hints, run.score = state.log.attempts, state.log.hints, state.log.score
    run.outcome = state.outcome if state.done else None
    if title := state.values.get("title"):
        run.title = db.get_one(Conversation, run.id).title = str(title)[:200]
    if run.is_trial:
        return
    for entry in move.entries:
        record = _record_check if entry.record == CHECKED else extensions.records[entry.record]
        record(db, run, entry.values)
    if state.done:
        _conclude(db, run, state)


def learner_of(run: Run) -> Learner:
    return Learner(run.course_id, run.user_id)


def _record_check(db: Session, run: Run, values: Values) -> None:
    concept = course_map(db, run.course_id, staff=False).named(str(values["concept"]))
    helps = sum(int(str(values[name])) for name in ("hints", "attempts")) - 1
    observation = Observation(
        source=EvidenceSource.EXERCISE,
        key=f"run:{run.id}:{values['step']}",
        concept_ids=[concept.id] if concept else [],
        outcome=float(bool(values["correct"])),
        hints=helps,
        item_id=f"routine:{run.name}:{values['step']}",
        label=str(values["question"]),
    )
    evidence.record(db, learner_of(run), observation)


def _conclude(db: Session, run: Run, state: State) -> None:
    effort = run.attempts + run.hints
    marks = f" Right answers: {run.score} of {run.attempts}. Hints: {run.hints}." * bool(effort)
    concept_ids = state.values.get("_concept_ids")
    if state.log.turns:
        note_run(
            db,
            learner_of(run),
            key=run.id,
            summary=f"{run.title}: {state.outcome.replace('_', ' ')}.{marks}",
            concept_ids=list(map(str, concept_ids)) if isinstance(concept_ids, list) else [],
            confusion=1 - run.score / effort if effort else 0.0,
        )
    finished = RunFinished(
        **learner_of(run).ids, run_id=run.id, name=run.name, outcome=state.outcome
    )
    announce(db, finished)
