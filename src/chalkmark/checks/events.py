from chalkmark.core.events import Event


class CheckJudged(Event, frozen=True):
    kind = "checks.check_judged"

    course_id: str
    check_id: str
