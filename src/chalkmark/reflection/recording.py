"""What a turn of the routine writes down."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.dialogue.routines.state import Values
from chalkmark.dialogue.routines.tables import Run
from chalkmark.dialogue.tables import Turn
from chalkmark.reflection.codes import LAST_TIME, Codes, FollowThrough, Stance
from chalkmark.reflection.tables import CodedReply, Reflection, Team


def record_turn(db: Session, run: Run, values: Values) -> None:
    reflection = db.get(Reflection, run.id) or _begin(db, run, values)
    reflection.action_item = str(values["item"]) if values.get("item") else None
    if "stance" not in values or values["command"] or values["request"]:
        return
    latest = select(Turn.id).filter_by(conversation_id=run.id).order_by(Turn.number.desc())
    coded = CodedReply(
        turn_id=db.scalar(latest.limit(1)),
        reflection_id=run.id,
        theme=values["_theme"],
        question=values["_question"],
        action_item=bool(values["proposal"]),
        by_model=values["_by_model"],
        **dict(Codes.model_validate(values)),
    )
    db.merge(coded)
    went = FollowThrough(str(values["follow_through"]))
    only_asks = coded.stance is Stance.CLARIFYING and went is FollowThrough.UNCLEAR
    is_report = values["_theme"] == LAST_TIME and not only_asks
    if is_report and (earlier := db.get(Reflection, str(values.get("_follows")))):
        earlier.follow_through = went


def _begin(db: Session, run: Run, values: Values) -> Reflection:
    team, agenda = db.get(Team, str(values.get("_team_id"))), values.get("agenda")
    themes = list(map(str, agenda)) if isinstance(agenda, list) else []
    reflection = Reflection(
        id=run.id,
        course_id=run.course_id,
        user_id=run.user_id,
        team_id=team.id if team else None,
        agenda=[LAST_TIME, *themes] if values.get("last_item") else themes,
    )
    db.add(reflection)
    db.flush()
    return reflection
