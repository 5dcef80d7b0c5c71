"""A teacher's changes to the map. Each takes a write session."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.concepts.building.saving import new_revision, stable_id
from chalkmark.concepts.course_map import CourseMap, Graph
from chalkmark.concepts.cycles import cycle_in, graph_of, path_between
from chalkmark.concepts.events import BuildWanted, ConceptDeleted, ConceptRestored, ConceptsMerged
from chalkmark.concepts.maps import course_map
from chalkmark.concepts.overlay import merges, standing_links
from chalkmark.concepts.reading.sentences import key_of
from chalkmark.concepts.records import Origin, Relation
from chalkmark.concepts.tables import MapState, StoredConcept, StoredLink, StoredTopic
from chalkmark.core.errors import ConflictError, InvalidInputError, NotFoundError
from chalkmark.core.events import announce


class CycleError(ConflictError):
    """`cycle` holds the id and name of each concept on it, and ends where it began."""

    def __init__(self, cycle: Sequence[tuple[str, str]], can_overrule: bool) -> None:
        names = " → ".join(name for _, name in cycle)
        advice = "" if can_overrule else " Teachers made these links: remove one of them first."
        super().__init__(f"That would make a concept its own prerequisite: {names}.{advice}")
        self.cycle = cycle
        self.can_overrule = can_overrule


def add_concept(db: Session, course_id: str, name: str, topic_id: str | None = None) -> str:
    """Returns the new concept's id. The next build finds its pages."""
    seen = _begin(db, course_id)
    key = _free_name(seen, name)
    concept_id = stable_id(course_id, "concept", key)
    if seen.resolve(concept_id):
        raise ConflictError(f"“{name}” is already on the map as “{seen.concept(concept_id).name}”.")
    row = db.get(StoredConcept, concept_id) or StoredConcept(id=concept_id, course_id=course_id)
    row.key, row.name, row.teachers_name = key, name, name
    row.added_by_teacher, row.deleted, row.merged_into = True, False, None
    row.teachers_topic_id = topic_id and _topic(db, seen, topic_id).id
    db.add(row)
    announce(db, BuildWanted(course_id=course_id))
    return concept_id


def rename(db: Session, course_id: str, concept_id: str, name: str) -> None:
    """The old name stays as an alias."""
    seen = _begin(db, course_id)
    row = _row(db, seen, concept_id)
    _free_name(seen, name, unless=row.id)
    row.teachers_name = name


def move(db: Session, course_id: str, concept_id: str, topic_id: str) -> None:
    seen = _begin(db, course_id)
    _row(db, seen, concept_id).teachers_topic_id = _topic(db, seen, topic_id).id


def rename_topic(db: Session, course_id: str, topic_id: str, name: str) -> None:
    _topic(db, _begin(db, course_id), topic_id).teachers_name = name


def delete(db: Session, course_id: str, concept_id: str) -> None:
    row = _row(db, _begin(db, course_id), concept_id)
    row.deleted = True
    announce(db, ConceptDeleted(course_id=course_id, concept_id=row.id))


def merge(db: Session, course_id: str, concept_id: str, into: str, overrule: bool = False) -> None:
    """With `overrule`, links that no teacher made give way rather than close a cycle."""
    seen = _begin(db, course_id)
    merged, kept = _row(db, seen, concept_id), _row(db, seen, into)
    if merged is kept:
        raise InvalidInputError("Choose two different concepts to merge.")
    ends = [(merged.id, kept.id), (kept.id, merged.id)]
    for graph, can_overrule in _graphs_to_respect(db, seen, overrule):
        graph.remove_edges_from(ends)
        for start, end in ends:
            if path := path_between(graph, start, end):
                raise CycleError(_named(db, seen, [kept.id, *path[1:-1], kept.id]), can_overrule)
    merged.merged_into = kept.id
    announce(db, ConceptsMerged(course_id=course_id, kept_id=kept.id, merged_id=merged.id))


def restore(db: Session, course_id: str, concept_id: str) -> None:
    """Undo a deletion or a merge."""
    seen = _begin(db, course_id)
    row = db.get(StoredConcept, concept_id)
    if row is None or row.course_id != course_id:
        raise NotFoundError("There is no such concept on the map.")
    if row.deleted or row.merged_into:
        row.deleted, row.merged_into = False, None
        db.flush()
        if cycle := cycle_in(_teachers_graph(db, course_id)):
            raise CycleError(_named(db, seen, cycle), can_overrule=False)
        announce(db, ConceptRestored(course_id=course_id, concept_id=row.id))


def link(
    db: Session,
    course_id: str,
    relation: Relation,
    before: str,
    after: str,
    overrule: bool = False,
) -> None:
    """With `overrule`, links that no teacher made give way rather than close a cycle."""
    seen = _begin(db, course_id)
    before, after = seen.concept(before).id, seen.concept(after).id
    if before == after:
        raise InvalidInputError("A concept cannot be linked to itself.")
    if relation is Relation.PREREQUISITE:
        for graph, can_overrule in _graphs_to_respect(db, seen, overrule):
            if path := path_between(graph, after, before):
                raise CycleError(_named(db, seen, [before, *path]), can_overrule)
    _record(db, seen, relation, (before, after), removed=False)


def unlink(db: Session, course_id: str, relation: Relation, before: str, after: str) -> None:
    seen = _begin(db, course_id)
    _record(db, seen, relation, (seen.concept(before).id, seen.concept(after).id), removed=True)


def _begin(db: Session, course_id: str) -> CourseMap:
    """The map before the edit, read once other editors have been made to wait."""
    db.get(MapState, course_id, with_for_update=True)
    seen = course_map(db, course_id, staff=True)
    new_revision(db, course_id)
    return seen


def _row(db: Session, seen: CourseMap, concept_id: str) -> StoredConcept:
    return db.get_one(StoredConcept, seen.concept(concept_id).id)


def _topic(db: Session, seen: CourseMap, topic_id: str) -> StoredTopic:
    if topic_id not in seen.topics:
        raise NotFoundError("There is no such topic on the map.")
    return db.get_one(StoredTopic, topic_id)


def _free_name(seen: CourseMap, name: str, unless: str | None = None) -> str:
    if not (key := key_of(name)):
        raise InvalidInputError("A concept's name needs at least one word outside a formula.")
    if (other := seen.named(name)) and other.id != unless:
        raise ConflictError(f"“{other.name}” is already on the map. Use it, or merge with it.")
    return key


def _teachers_rows(db: Session, course_id: str) -> Sequence[StoredLink]:
    by_teacher = (StoredLink.course_id == course_id) & (StoredLink.origin == Origin.TEACHER)
    return db.scalars(select(StoredLink).where(by_teacher)).all()


def _teachers_graph(db: Session, course_id: str) -> Graph:
    """Teachers' own prerequisites, even between concepts whose file is away for now."""
    removed = StoredConcept.deleted | StoredConcept.merged_into.is_not(None)
    rows = db.scalars(
        select(StoredConcept).where(StoredConcept.course_id == course_id, removed)
    ).all()
    deleted = {row.id for row in rows if row.deleted}
    return graph_of(standing_links(_teachers_rows(db, course_id), merges(rows), deleted))


def _graphs_to_respect(db: Session, seen: CourseMap, overrule: bool) -> list[tuple[Graph, bool]]:
    """Each with whether a cycle in it could be overruled."""
    own = (_teachers_graph(db, seen.course_id), False)
    return [own] if overrule else [own, (graph_of(seen.links), True)]


def _named(db: Session, seen: CourseMap, path: Sequence[str]) -> list[tuple[str, str]]:
    return [
        (each, (seen.concepts.get(each) or db.get_one(StoredConcept, each)).name) for each in path
    ]


def _record(
    db: Session, seen: CourseMap, relation: Relation, ends: tuple[str, str], removed: bool
) -> None:
    """Make this the teacher's only word on the pair, under whatever ids they had before."""
    same = {ends, ends[::-1]} if relation is Relation.RELATED else {ends}
    for old in _teachers_rows(db, seen.course_id):
        if old.relation is relation and (seen.resolve(old.before), seen.resolve(old.after)) in same:
            db.delete(old)
    db.flush()
    row = StoredLink(course_id=seen.course_id, relation=relation, origin=Origin.TEACHER)
    row.before, row.after, row.confidence, row.removed = *ends, 1.0, removed
    db.add(row)
