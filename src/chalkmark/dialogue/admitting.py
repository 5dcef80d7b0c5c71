"""Which messages a node still takes when it has no room for more."""

from chalkmark.core.errors import BusyError
from chalkmark.core.site import Site
from chalkmark.courses.membership import Membership
from chalkmark.dialogue.conversations import awaits_an_all_clear, check_message, sent_before
from chalkmark.dialogue.runner import Runner
from chalkmark.dialogue.safety.screening import is_plain_concern


def admit(
    site: Site, member: Membership, conversation_id: str | None, message: str, key: str | None
) -> None:
    """A resend starts nothing, and a student who may be at risk is never told to wait."""
    try:
        site.part(Runner).check_room()
    except BusyError:
        with site.db.read() as db:
            if sent_before(db, member, key) or awaits_an_all_clear(db, conversation_id):
                return
        if not is_plain_concern(site, check_message(site.settings, message)):
            raise
