"""The answers that the tutor must keep back, because they are those of the course's problems."""

from dataclasses import dataclass, replace

from sqlalchemy.orm import Session

from chalkmark.core.site import Site
from chalkmark.learners.records import Learner
from chalkmark.practice.exercises import bank
from chalkmark.practice.exercises.exercise import Exercise
from chalkmark.practice.exercises.restating import Pasted
from chalkmark.practice.homework import sets
from chalkmark.practice.homework.papers import Progress, paper_of


@dataclass(frozen=True)
class KnownProblem:
    statement: str
    answer: str
    accepted: tuple[str, ...] = ()
    assignment_id: str | None = None
    attempts: int = 0
    solved: bool = False


def known_problems(site: Site, learner: Learner, text: str) -> list[KnownProblem]:
    """Those that `text` restates: with this student's own numbers, or with anyone else's."""
    pasted = Pasted(text)
    with site.db.read() as db:
        homework = own_problems(db, learner)
        rows = bank.listed(db, learner.course_id)
    own = [each for each in homework if pasted.restates(each.posed.statement)]
    found = [_known(each.posed, each) for each in own]
    set_in = {each.problem.exercise_id: each.problem.assignment_id for each in homework}
    for row in rows:
        exercise = pasted.variant_of(bank.recipe_of(row), row.key)
        if exercise and all(exercise.statement != each.posed.statement for each in own):
            found.append(replace(_known(exercise), assignment_id=set_in.get(row.id)))
    return found


def own_problems(db: Session, learner: Learner) -> list[Progress]:
    listed = sets.listed(db, learner.course_id, staff=False)
    papers = (paper_of(db, problem_set, learner.user_id) for problem_set in listed)
    return [each for paper in papers for each in paper.progress()]


def _known(exercise: Exercise, progress: Progress | None = None) -> KnownProblem:
    known = KnownProblem(exercise.question, exercise.answer, exercise.accepted)
    if progress is None:
        return known
    return replace(
        known,
        assignment_id=progress.problem.assignment_id,
        attempts=progress.attempts,
        solved=progress.solved,
    )
