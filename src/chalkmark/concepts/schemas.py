from datetime import datetime

from chalkmark.concepts.records import FragmentKind, Origin, Relation
from chalkmark.core.web import Name, Schema


class MapSource(Schema):
    document_id: str
    file: str
    page: int
    passage_id: str
    text: str
    garbled: bool


class ConceptName(Schema):
    id: str
    name: str


class MapConcept(ConceptName):
    aliases: list[str]
    confidence: float
    topic_id: str | None
    position: int


class MapTopic(Schema):
    id: str
    name: str
    field_id: str | None


class MapField(Schema):
    id: str
    name: str


class MapLink(Schema):
    relation: Relation
    before: str
    after: str
    confidence: float


class WholeMap(Schema):
    """Concepts come most important first, and topics in course order."""

    concepts: list[MapConcept]
    topics: list[MapTopic]
    fields: list[MapField]
    links: list[MapLink]


class MapStatus(Schema):
    revision: str = ""
    stage: str | None = None
    progress: float = 0.0
    built_at: datetime | None = None
    model: str | None = None
    unread: int = 0


class ExplainedLink(MapLink):
    origin: Origin
    source: MapSource | None


class MapFragment(Schema):
    kind: FragmentKind
    source: MapSource


class ConceptDetail(MapConcept):
    definition: MapSource | None
    pages: list[MapSource]
    links: list[ExplainedLink]
    fragments: list[MapFragment]
    edited: bool
    dbpedia: str | None


class RemovedConcept(ConceptName):
    merged_into: ConceptName | None


class NewConcept(Schema):
    name: Name
    topic_id: str | None = None


class ConceptChange(Schema):
    name: Name | None = None
    topic_id: str | None = None


class TopicChange(Schema):
    name: Name


class ConceptMerge(Schema):
    into: str
    overrule: bool = False


class NewLink(Schema):
    relation: Relation = Relation.PREREQUISITE
    before: str
    after: str
    overrule: bool = False


class CycleRefusal(Schema):
    detail: str
    cycle: list[ConceptName]
    can_overrule: bool
    """Whether the edit would pass if links that no teacher made gave way."""
