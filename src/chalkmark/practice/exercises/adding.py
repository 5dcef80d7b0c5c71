"""Ways into the bank other than typing: a file, or the exercises found in the materials."""

import json
import re
from collections.abc import Sequence

from sqlalchemy.orm import Session

from chalkmark.concepts.maps import course_map, fragments
from chalkmark.concepts.records import FragmentKind
from chalkmark.core.errors import InvalidInputError
from chalkmark.core.site import Site
from chalkmark.learners.links import text_key
from chalkmark.materials import library
from chalkmark.practice.exercises import bank
from chalkmark.practice.exercises.importing import Entry
from chalkmark.practice.exercises.schemas import FoundExercise, ImportedLine
from chalkmark.practice.exercises.tables import BankExercise

_TRIALS = 3
_LABEL = re.compile(r"\W*(?:exercise|problem|question)\s*[\d.]*[*:.\s]*|\d+[.)]\s+", re.IGNORECASE)


def add_entries(site: Site, course_id: str, entries: Sequence[Entry]) -> list[ImportedLine]:
    """The sound ones are added, once each, so a mended file can simply be sent again."""
    errors = [_error_in(entry) for entry in entries]
    lines, rows = [], []
    with site.db.write() as db:
        present = {json.dumps(row.recipe, sort_keys=True) for row in bank.listed(db, course_id)}
        for entry, error in zip(entries, errors, strict=True):
            if error or entry.recipe is None:
                lines.append(ImportedLine(line=entry.line, status="failed", error=error))
                continue
            recipe = bank.stored(entry.recipe)
            if is_new := (text := json.dumps(recipe, sort_keys=True)) not in present:
                present.add(text)
                rows.append(BankExercise(course_id=course_id, recipe=recipe))
            lines.append(ImportedLine(line=entry.line, status="added" if is_new else "unchanged"))
        bank.save(db, course_id, rows)
    return lines


def found_in_materials(db: Session, course_id: str) -> list[FoundExercise]:
    seen = course_map(db, course_id, staff=True)
    released = library.visible_ids(db, course_id, staff=False)
    approved = {row.origin for row in bank.listed(db, course_id)}
    found: dict[str, FoundExercise] = {}
    for fragment in fragments(db, seen, kinds=[FragmentKind.EXERCISE]):
        source, label = fragment.source, _LABEL.match(fragment.source.text)
        origin = f"found:{text_key(source.text)}"
        if origin not in approved and origin not in found:
            found[origin] = FoundExercise(
                origin=origin,
                statement=source.text[label.end() if label else 0 :],
                concept_id=fragment.concept_id,
                concept=seen.concepts[fragment.concept_id].name,
                file=source.file,
                page=source.page,
                garbled=source.garbled,
                hidden=source.document_id not in released,
            )
    return list(found.values())


def _error_in(entry: Entry) -> str | None:
    try:
        if entry.recipe:
            bank.try_out(entry.recipe, _TRIALS)
    except InvalidInputError as error:
        return str(error)
    return entry.error
