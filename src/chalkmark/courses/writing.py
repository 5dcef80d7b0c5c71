"""What a student types into a form is screened for safety, by a feature above this one."""

from collections.abc import Callable
from dataclasses import dataclass

from chalkmark.core.errors import ChalkmarkError
from chalkmark.core.site import Site


class SafetyConcernError(ChalkmarkError):
    """Its message is the school's fixed reply. The same writing goes through when sent again."""

    status = 428


@dataclass(frozen=True)
class Writing:
    course_id: str
    user_id: str
    place: str
    text: str


screens: list[Callable[[Site, Writing], None]] = []


def screen_writing(
    site: Site, course_id: str, user_id: str, place: str, *texts: str | None
) -> None:
    """Call it before saving or marking, and outside any transaction."""
    text = "\n".join(filter(None, texts)).strip()
    if 0 < len(text) <= 2 * site.settings.max_message_characters:  # More is refused anyway.
        for screen in screens:
            screen(site, Writing(course_id, user_id, place, text))
