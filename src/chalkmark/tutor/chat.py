"""The tutor's chat, as a kind of conversation."""

from chalkmark.core.site import Site
from chalkmark.courses.catalogue import course_named
from chalkmark.courses.privacy import course_roster
from chalkmark.dialogue.conversations import check_message
from chalkmark.dialogue.engine import play
from chalkmark.dialogue.kinds import Kind, Scene
from chalkmark.dialogue.saying import Listener, Reply
from chalkmark.dialogue.trace import Trace
from chalkmark.tutor.planning import settle_plan
from chalkmark.tutor.policy import decide
from chalkmark.tutor.reading import read
from chalkmark.tutor.replies import say
from chalkmark.tutor.signals import State

CHAT = Kind("tutor", State, read, decide, say, keep=settle_plan)


def ask_once(site: Site, course_name: str, question: str) -> tuple[Reply, Trace]:
    """One turn that belongs to nobody, and so is not saved."""
    message = check_message(site.settings, question)
    with site.db.read() as db:
        course = course_named(db, course_name)
        scene = Scene(site, course.id, message, roster=course_roster(db, course.id))
    trace = Trace()
    return play(CHAT, scene, {}, trace, Listener()), trace
