from chalkmark.core.events import Event


class BankChanged(Event, frozen=True):
    """Exercises were added or edited."""

    kind = "exercises.bank_changed"

    course_id: str


class ExerciseEdited(Event, frozen=True):
    kind = "exercises.exercise_edited"

    course_id: str
    exercise_id: str
