from chalkmark.core.events import Event


class TurnFinished(Event, frozen=True):
    """For scoring and remembering. A retried turn finishes again, with a higher `attempt`."""

    kind = "dialogue.turn_finished"

    course_id: str
    user_id: str
    conversation_id: str
    conversation_kind: str
    turn_id: str
    attempt: int
