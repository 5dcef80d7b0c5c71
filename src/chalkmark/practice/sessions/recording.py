"""The record `attempt`: how the exercise on the table has gone, as evidence."""

from sqlalchemy.orm import Session

from chalkmark.dialogue.routines.keeping import learner_of
from chalkmark.dialogue.routines.state import Values
from chalkmark.dialogue.routines.tables import Run
from chalkmark.learners.mistakes import Slip, mend_mistake, note_mistake
from chalkmark.practice.exercises.attempts import record_attempt
from chalkmark.practice.sessions.progress import Work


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
