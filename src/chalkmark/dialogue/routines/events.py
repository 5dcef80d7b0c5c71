from chalkmark.core.events import Event


class RunFinished(Event, frozen=True):
    """Announced again if the last turn is retried."""

    kind = "routines.run_finished"

    course_id: str
    user_id: str
    run_id: str
    name: str
    outcome: str
