"""The tutor's short note on where a student stands."""

from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.concepts.maps import course_map
from chalkmark.core.columns import now
from chalkmark.core.models import ModelRole, Spender, Task, ask
from chalkmark.core.site import Site
from chalkmark.courses.privacy import course_roster
from chalkmark.learners.locking import lock_record
from chalkmark.learners.mastery import standings
from chalkmark.learners.profile import profile_of, profile_to_change
from chalkmark.learners.records import Band, Learner
from chalkmark.learners.tables import Author, Memory, MemoryKind, Profile
from chalkmark.learners.wording import listing, profile_facts

_MOST_NAMED = 3
_WORTH_A_MODEL = 10
"""Pieces of work and turns of chat. With fewer there is nothing to add to the bare facts."""
_MODELS_NOTE_LASTS = timedelta(days=1)
_SENTENCES = {
    Band.MASTERED: "You have mastered {}.",
    Band.LEARNING: "You are working on {}.",
    Band.STRUGGLING: "More practice on {} would help most.",
}


class Note(BaseModel):
    note: str = Field(min_length=10, max_length=700)


NARRATE = Task(
    name="learners.narrate",
    role=ModelRole.TUTOR,
    prompt=Path(__file__).parent / "prompts" / "narrate.md",
    output=Note,
    max_tokens=250,
)


class _Facts(NamedTuple):
    standing: list[str]
    background: list[str]
    activity: int


def refresh_narrative(site: Site, learner: Learner) -> None:
    with site.db.read() as db:
        if _stands(profile := profile_of(db, learner)):
            return
        facts, roster = _facts(db, learner), course_roster(db, learner.course_id)
    text, author = " ".join(facts.standing), Author.FACTS
    if facts.activity >= _WORTH_A_MODEL:
        answer = ask(
            site,
            NARRATE,
            {"facts": facts.standing + facts.background},
            local=lambda: Note.model_construct(note=text),
            spender=Spender(**learner.ids),
            private=roster,
        )
        text, author = answer.value.note, Author.MODEL if answer.by_model else Author.FACTS
    if (text, author) == (profile.narrative, profile.narrative_by) and author is Author.FACTS:
        return
    with site.db.write() as db:
        # If the facts changed meanwhile, the note may hold something deleted. Another job follows.
        if lock_record(db, learner) and _facts(db, learner) == facts:
            profile = profile_to_change(db, learner)
            if not _stands(profile):
                profile.narrative, profile.narrative_by, profile.narrative_at = text, author, now()


def _stands(profile: Profile) -> bool:
    if profile.narrative_by is Author.MODEL and profile.narrative and profile.narrative_at:
        return profile.narrative_at > now() - _MODELS_NOTE_LASTS
    return profile.narrative_by is Author.STUDENT


def _facts(db: Session, learner: Learner) -> _Facts:
    seen, known = course_map(db, learner.course_id, staff=False), standings(db, learner)
    latest = [each for each in known.latest_first() if each in seen.concepts]
    standing = [
        sentence.format(listing(names[:_MOST_NAMED]))
        for band, sentence in _SENTENCES.items()
        if (names := [seen.concepts[each].name for each in latest if known[each].band is band])
    ]
    profile = profile_of(db, learner)
    summaries = select(Memory.text).filter_by(**learner.ids, kind=MemoryKind.SUMMARY)
    return _Facts(
        standing,
        [
            *profile_facts(profile, narrative=False),
            *db.scalars(summaries.order_by(Memory.id.desc()).limit(2)),
        ],
        max(profile.interactions, sum(each.practice for each in known.values())),
    )
