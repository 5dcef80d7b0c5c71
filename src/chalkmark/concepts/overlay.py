"""The stored map with teachers' edits laid over it, cut down to the documents a viewer can open."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.cycles import by_trust, without_cycles
from chalkmark.concepts.records import Concept, Explanation, Field, Link, Relation, Source, Topic
from chalkmark.concepts.tables import StoredConcept, StoredLink, StoredTopic

_LAST = 1 << 30


def assemble(
    course_id: str,
    concept_rows: Sequence[StoredConcept],
    topic_rows: Sequence[StoredTopic],
    link_rows: Sequence[StoredLink],
    visible: frozenset[str],
) -> CourseMap:
    merged = merges(concept_rows)
    topics = {topic.id: topic for row in topic_rows if (topic := _topic(row, visible))}
    members: defaultdict[str, list[StoredConcept]] = defaultdict(list)
    for row in sorted(concept_rows, key=lambda row: _LAST if row.rank is None else row.rank):
        members[merged.get(row.id, row.id)].append(row)
    found = (_concept(concept_id, rows, topics, visible) for concept_id, rows in members.items())
    concepts = {concept.id: concept for concept in found if concept}

    # Cycles are broken before anything is hidden, so every viewer sees part of one same graph.
    deleted = {row.id for row in concept_rows if row.deleted}
    links = tuple(
        link
        for link in without_cycles(standing_links(link_rows, merged, deleted))
        if link.before in concepts and link.after in concepts
        if link.source is None or link.source.document_id in visible
    )
    used = {concept.topic_id for concept in concepts.values()}
    topics = {topic_id: topic for topic_id, topic in topics.items() if topic_id in used}
    fields = _fields([row for row in topic_rows if row.id in topics], concepts.values(), visible)
    return CourseMap(course_id, concepts, topics, fields, links, merged, visible)


def merges(rows: Iterable[StoredConcept]) -> dict[str, str]:
    """Where each chain of merges ends."""
    steps = {row.id: row.merged_into for row in rows if row.merged_into}
    ends = {}
    for start, end in steps.items():
        while end in steps:
            end = steps[end]
        ends[start] = end
    return ends


def standing_links(
    rows: Iterable[StoredLink], merged: Mapping[str, str], deleted: set[str]
) -> list[Link]:
    """One link for each pair and relation: the most trusted, unless a teacher removed it."""
    links = []
    settled = set()
    for row in rows:
        before, after = merged.get(row.before, row.before), merged.get(row.after, row.after)
        if row.relation is Relation.RELATED:
            before, after = sorted((before, after))
        if row.removed:
            settled.add((row.relation, before, after))
        elif before != after and before not in deleted and after not in deleted:
            source = Source(**row.source) if row.source else None
            links.append(Link(row.relation, before, after, row.confidence, row.origin, source))
    standing = []
    for link in sorted(links, key=by_trust):
        if (ends := (link.relation, link.before, link.after)) not in settled:
            settled.add(ends)
            standing.append(link)
    return standing


def _concept(
    concept_id: str, rows: list[StoredConcept], topics: Mapping[str, Topic], visible: frozenset[str]
) -> Concept | None:
    rows = sorted(rows, key=lambda row: row.id != concept_id)
    kept = rows[0]
    explanations = {
        each["source"]["passage_id"]: Explanation(
            Source(**each["source"]), each["topic_id"], each["defines"]
        )
        for row in rows
        for each in row.explanations
        if each["source"]["document_id"] in visible
    }
    names = [row.teachers_name for row in rows[:1] if row.teachers_name]
    for row in rows:
        names += [each["name"] for each in row.spellings if visible & set(each["document_ids"])]
        names += [row.teachers_name] if row.added_by_teacher and row.teachers_name else []
    stands_alone = any(row.added_by_teacher for row in rows)
    if kept.deleted or not names or not (explanations or stands_alone):
        return None
    unique = list({name.casefold(): name for name in reversed(names)}.values())
    name, *aliases = sorted(unique, key=names.index)
    edited = bool(kept.teachers_name or kept.teachers_topic_id)
    homes = (kept.teachers_topic_id, *(each.topic_id for each in explanations.values()))
    return Concept(
        id=concept_id,
        name=name,
        aliases=tuple(aliases),
        confidence=1.0 if edited else max(row.confidence for row in rows),
        topic_id=next((home for home in homes if home in topics), None),
        position=min((row.position for row in rows if row.rank is not None), default=_LAST),
        explanations=tuple(explanations.values()),
        edited=edited,
        dbpedia=kept.dbpedia
        if any(visible & set(each["document_ids"]) for each in kept.spellings[:1])
        else None,
    )


def _topic(row: StoredTopic, visible: frozenset[str]) -> Topic | None:
    title = next((each["title"] for each in row.titles if each["document_id"] in visible), None)
    return None if title is None else Topic(row.id, row.teachers_name or title, row.field_id)


def _fields(
    rows: Sequence[StoredTopic], concepts: Iterable[Concept], visible: frozenset[str]
) -> dict[str, Field]:
    """A field is named after its book or folder, or else after its two leading concepts."""
    field_of = {row.id: row.field_id for row in rows}
    leading: defaultdict[str | None, list[str]] = defaultdict(list)
    for concept in concepts:
        leading[field_of.get(concept.topic_id or "")].append(concept.name)
    titles: defaultdict[str | None, set[str | None]] = defaultdict(set)
    for row in rows:
        titles[row.field_id] |= {
            each["field"] for each in row.titles if each["document_id"] in visible
        }
    shared = Counter(title for own in titles.values() for title in own)
    fields = {}
    for field_id, own in titles.items():
        if field_id:
            title = own.pop() if len(own) == 1 else None
            name = title if title and shared[title] == 1 else " and ".join(leading[field_id][:2])
            fields[field_id] = Field(field_id, name[0].upper() + name[1:])
    return fields
