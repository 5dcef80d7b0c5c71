"""What a session writes to the record: how an exercise has gone, and lessons to come back to."""

from sqlalchemy.orm import Session

from chalkmark.dialogue.routines.keeping import learner_of
from chalkmark.dialogue.routines.state import Values
from chalkmark.dialogue.routines.tables import Run
from chalkmark.learners.mistakes import Slip, mend_mistake, note_mistake
from chalkmark.practice.exercises.attempts import record_attempt
from chalkmark.practice.sessions.progress import Lesson, Work


def record_work(db: Session, run: Run, values: Values) -> None:
    work, learner = Work.among(values), learner_of(run)
    if (exercise := work.exercise) is None:
        return
    record_attempt(
        db,
        learner,
        exercise,
        f"run:{run.id}:{work.number}",
        solved=work.solved,
        wrong_tries=work.wrong_tries,
        hints=work.hints,
        code=work.code,
    )
    key, concept_id = f"exercise:{exercise.key}", next(iter(exercise.concept_ids), None)
    if work.solved:
        mend_mistake(db, learner, key)
    elif work.revealed and work.last_wrong:
        slip = Slip(
            problem=exercise.question,
            line=work.last_wrong,
            title="An exercise to come back to",
            explanation=f"{work.feedback}\n\n{exercise.solution}".strip(),
            retry_path=f"practice?concept={concept_id}" if concept_id else "practice",
            concept_id=concept_id,
        )
        note_mistake(db, learner, key, slip)


def hold_lesson(db: Session, run: Run, values: Values) -> None:
    """Lists the lesson on Today, until it is passed or the student takes it off."""
    concept_id, learner = Lesson.among(values).concept_id, learner_of(run)
    slip = Slip(
        problem=f"Lesson: {values.get('concept_name')}",
        line="",
        title="Held for review",
        explanation="",
        # The run makes it a new entry, where an earlier one has been taken off the list.
        retry_path=f"practice?lesson={concept_id}&after={run.id}",
        concept_id=concept_id,
    )
    if concept_id:
        note_mistake(db, learner, _lesson_key(values), slip)


def pass_lesson(db: Session, run: Run, values: Values) -> None:
    mend_mistake(db, learner_of(run), _lesson_key(values))


def _lesson_key(values: Values) -> str:
    return f"lesson:{Lesson.among(values).concept_id}"
