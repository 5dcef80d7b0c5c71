"""Screening outside conversations, where there is nothing to pause."""

import hashlib

from chalkmark.core.site import Site
from chalkmark.courses.privacy import course_roster
from chalkmark.courses.writing import SafetyConcernError, Writing
from chalkmark.dialogue.kinds import Scene, Whereabouts
from chalkmark.dialogue.safety.incidents import is_recorded
from chalkmark.dialogue.safety.responding import interruption


def screen_form(site: Site, writing: Writing) -> None:
    """Stops a concern once only, so that a false alarm never keeps work from being marked."""
    where = Whereabouts(
        writing.place, f"form:{hashlib.sha256(ascii(writing).encode()).hexdigest()}"
    )
    with site.db.read() as db:
        if is_recorded(db, where):
            return
        roster = course_roster(db, writing.course_id)
    scene = Scene(
        site, writing.course_id, writing.text, writing.user_id, roster=roster, where=where
    )
    if interrupted := interruption(scene):
        raise SafetyConcernError(interrupted.text)
