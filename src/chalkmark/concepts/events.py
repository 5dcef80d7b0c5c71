"""What the map tells the features above it."""

from typing import ClassVar

from chalkmark.core.events import Event


class MapRebuilt(Event, frozen=True):
    """Concepts may have come or gone with the materials. Those that stayed kept their ids."""

    kind: ClassVar[str] = "concepts.rebuilt"
    course_id: str


class ConceptsMerged(Event, frozen=True):
    kind: ClassVar[str] = "concepts.merged"
    course_id: str
    kept_id: str
    merged_id: str


class ConceptDeleted(Event, frozen=True):
    kind: ClassVar[str] = "concepts.deleted"
    course_id: str
    concept_id: str


class ConceptRestored(Event, frozen=True):
    """A teacher undid a deletion or a merge."""

    kind: ClassVar[str] = "concepts.restored"
    course_id: str
    concept_id: str


class BuildWanted(Event, frozen=True):
    kind: ClassVar[str] = "concepts.build_wanted"
    course_id: str
