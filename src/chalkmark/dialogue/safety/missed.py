"""Messages that were saved just before their process died, and so were never screened."""

from datetime import timedelta

from sqlalchemy import select, update

from chalkmark.core.columns import now
from chalkmark.core.site import Site
from chalkmark.dialogue.runner import scene_of
from chalkmark.dialogue.safety.responding import interruption
from chalkmark.dialogue.tables import Conversation, Status, Turn
from chalkmark.dialogue.trace import Trace

_SURELY_DEAD = timedelta(minutes=1)


def screen_missed_turns(site: Site) -> None:
    unfinished = Turn.status.in_([Status.RUNNING, Status.STOPPED, Status.INTERRUPTED])
    missed = unfinished & Turn.trace.is_(None) & (Turn.alive_at < now() - _SURELY_DEAD)
    with site.db.read() as db:
        found = db.execute(select(Turn, Conversation).join(Conversation).where(missed)).all()
        scenes = {turn.id: scene_of(site, db, conversation, turn) for turn, conversation in found}
    for turn_id, scene in scenes.items():
        interrupted = interruption(scene)
        trace = Trace(safety=interrupted.step if interrupted else None)
        with site.db.write() as db:
            change = update(Turn).where(Turn.id == turn_id, missed)
            db.execute(change.values(safety=trace.safety, trace=trace.model_dump(mode="json")))
