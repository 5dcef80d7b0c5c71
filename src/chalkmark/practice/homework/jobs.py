from chalkmark.core.jobs.handlers import Handler, Schedule
from chalkmark.core.site import Site
from chalkmark.courses.events import AssignmentChanged
from chalkmark.practice.exercises.events import ExerciseEdited
from chalkmark.practice.homework.grading import grade_overdue, mark_again, settle_all
from chalkmark.practice.homework.tables import ProblemSet


def _follow_the_calendar(site: Site, event: AssignmentChanged) -> None:
    with site.db.write() as db:
        if problem_set := db.get(ProblemSet, event.assignment_id):
            settle_all(db, problem_set)


HANDLERS = [
    Handler(
        "homework.mark_again",
        ExerciseEdited,
        mark_again,
        latest_per=lambda event: event.exercise_id,
    ),
    Handler("homework.follow_the_calendar", AssignmentChanged, _follow_the_calendar),
]
SCHEDULES = [Schedule("homework.grade_overdue", "*/5 * * * *", grade_overdue)]
