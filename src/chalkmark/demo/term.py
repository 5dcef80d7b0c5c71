"""What the sample teacher has set up: classmates, a calendar with grades, homework, a routine."""

from datetime import datetime, timedelta
from pathlib import Path

from sqlalchemy.orm import Session

from chalkmark.accounts.users import create_user
from chalkmark.core.columns import now
from chalkmark.core.settings import Settings
from chalkmark.courses import assignments
from chalkmark.courses.grades import set_grade
from chalkmark.courses.membership import Membership, enrol
from chalkmark.courses.tables import Assignment, AssignmentKind, Origin, Role
from chalkmark.dialogue.routines.library import save_routine
from chalkmark.practice.exercises import bank
from chalkmark.practice.exercises.importing import read_exercises
from chalkmark.practice.exercises.tables import BankExercise
from chalkmark.practice.homework import sets
from chalkmark.practice.homework.schemas import HomeworkPlan, ProblemChoice
from chalkmark.practice.homework.tables import ProblemSet

_HOMEWORK = Path(__file__).parent / "homework.yaml"
_ROUTINE = Path(__file__).parent / "which-rule.yaml"

_QUIZ_SCORES = {"Alex Example": 10, "Fran Fictional": 7, "Max Madeup": 4, "Pat Placeholder": 8}
_STUDENTS_SCORE = 9


def plan_term(db: Session, settings: Settings, student: Membership) -> None:
    course_id = student.course_id
    quiz = _schedule(db, course_id, AssignmentKind.QUIZ, "Quiz 1: limits and continuity", -4, 10)
    _schedule(db, course_id, AssignmentKind.QUIZ, "Quiz 2: implicit differentiation", 9, 10)
    exam = _schedule(db, course_id, AssignmentKind.EXAM, "Midterm exam", 16, 100)
    exam.description = "Limits, the product rule, the quotient rule, the chain rule and concavity."
    set_grade(db, quiz, student.user_id, _STUDENTS_SCORE)
    for name, score in _QUIZ_SCORES.items():
        classmate = create_user(db, name, None)
        enrol(db, course_id, classmate.id, Role.STUDENT, Origin.JOINED)
        set_grade(db, quiz, classmate.id, score)
    _set_homework(db, settings, course_id)
    source = _ROUTINE.read_text(encoding="utf-8")
    save_routine(db, course_id, _ROUTINE.stem, source, is_open=True, based_on=None)


def _schedule(
    db: Session, course_id: str, kind: AssignmentKind, title: str, days: int, points: float
) -> Assignment:
    entry = Assignment(course_id=course_id, kind=kind, title=title, points=points)
    entry.due_at = _afternoon(days)
    return assignments.save(db, entry)


def _set_homework(db: Session, settings: Settings, course_id: str) -> None:
    with _HOMEWORK.open("rb") as file:
        entries = read_exercises(_HOMEWORK.name, file, settings)
    rows = [
        BankExercise(course_id=course_id, recipe=bank.stored(entry.recipe))
        for entry in entries
        if entry.recipe
    ]
    bank.save(db, course_id, rows)
    plan = HomeworkPlan(
        title="Homework: three rules",
        description="One problem each on the power rule, the product rule and the chain rule.",
        due_at=_afternoon(5),
        problems=[ProblemChoice(exercise_id=row.id, points=2) for row in rows],
    )
    assignment = Assignment(course_id=course_id, kind=AssignmentKind.HOMEWORK)
    sets.save(db, ProblemSet(assignment=assignment, problems=[]), plan)


def _afternoon(days_ahead: int) -> datetime:
    """On this machine's clock, since the demo's browser is on this machine."""
    day = now().astimezone() + timedelta(days=days_ahead)
    return day.replace(hour=16, minute=0, second=0, microsecond=0)
