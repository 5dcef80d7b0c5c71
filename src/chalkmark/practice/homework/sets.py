"""Problem sets, as staff make them."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session, contains_eager

from chalkmark.core.errors import ConflictError, InvalidInputError, NotFoundError
from chalkmark.courses import assignments
from chalkmark.courses.membership import Membership
from chalkmark.courses.tables import Assignment
from chalkmark.practice.exercises import bank
from chalkmark.practice.homework.schemas import HomeworkPlan, ProblemChoice
from chalkmark.practice.homework.tables import ProblemSet, SetProblem, Work

_ON_THE_CALENDAR = ("title", "description", "opens_at", "due_at", "published")


def listed(db: Session, course_id: str, *, staff: bool) -> list[ProblemSet]:
    query = (
        select(ProblemSet)
        .join(ProblemSet.assignment)
        .options(contains_eager(ProblemSet.assignment))
        .where(Assignment.course_id == course_id)
        .order_by(Assignment.due_at.asc().nulls_last(), Assignment.id)
    )
    return list(db.scalars(query if staff else query.where(Assignment.published)))


def set_ids(db: Session, course_id: str) -> set[str]:
    """The assignments that are done here."""
    query = select(ProblemSet.assignment_id).join(ProblemSet.assignment)
    return set(db.scalars(query.where(Assignment.course_id == course_id)))


def get(db: Session, member: Membership, assignment_id: str) -> ProblemSet:
    found = db.get(ProblemSet, assignments.get(db, member, assignment_id).id)
    if found is None:
        raise NotFoundError("This assignment has no problems to do here.")
    return found


def problem_in(problem_set: ProblemSet, problem_id: str) -> SetProblem:
    for problem in problem_set.problems:
        if problem.id == problem_id:
            return problem
    raise NotFoundError("There is no such problem in this homework.")


def check_unused(db: Session, exercise_id: str) -> None:
    query = select(Assignment.title).join(SetProblem, SetProblem.assignment_id == Assignment.id)
    if title := db.scalar(query.where(SetProblem.exercise_id == exercise_id).limit(1)):
        raise ConflictError(f"This exercise is set in “{title}”. Take it out of that first.")


def plan_of(problem_set: ProblemSet) -> HomeworkPlan:
    return HomeworkPlan(
        **{name: getattr(problem_set.assignment, name) for name in _ON_THE_CALENDAR},
        attempts=problem_set.attempts,
        offers_hints=problem_set.offers_hints,
        problems=[ProblemChoice.model_validate(each) for each in problem_set.problems],
    )


def save(db: Session, problem_set: ProblemSet, plan: HomeworkPlan) -> ProblemSet:
    _arrange(db, problem_set, [(each.exercise_id, each.points) for each in plan.problems])
    if not problem_set.points:
        raise InvalidInputError("At least one problem must be worth some points.")
    for name in _ON_THE_CALENDAR:
        setattr(problem_set.assignment, name, getattr(plan, name))
    problem_set.assignment.points = problem_set.points
    problem_set.attempts, problem_set.offers_hints = plan.attempts, plan.offers_hints
    db.add(problem_set)
    assignments.save(db, problem_set.assignment)
    return problem_set


def _arrange(db: Session, problem_set: ProblemSet, wanted: Sequence[tuple[str, float]]) -> None:
    """Make these exercises its problems, in this order and for these points."""
    if len(dict(wanted)) < len(wanted):
        raise InvalidInputError("An exercise can be in a problem set only once.")
    present = {problem.exercise_id: problem for problem in problem_set.problems}
    dropped = [problem.id for key, problem in present.items() if key not in dict(wanted)]
    if db.scalar(select(Work.id).where(Work.problem_id.in_(dropped)).limit(1)):
        raise ConflictError(
            "Students have worked on a problem that you removed. Keep it, and give it 0 points."
        )
    problems = []
    for position, (exercise_id, points) in enumerate(wanted):
        if (problem := present.get(exercise_id)) is None:
            source = bank.get(db, problem_set.assignment.course_id, exercise_id)
            source.for_practice = False
            problem = SetProblem(source=source)
        problem.position, problem.points = position, points
        problems.append(problem)
    problem_set.problems = problems
