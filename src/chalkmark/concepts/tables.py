"""A build writes what the materials suggest. Teachers' edits are kept beside that, never in it,
and are laid over it when the map is read. So a build cannot undo an edit, even one made meanwhile.
"""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from chalkmark.concepts.records import FragmentKind, Origin, Relation
from chalkmark.core.columns import Id, Json, Table
from chalkmark.courses.tables import CourseId


class MapState(Table):
    __tablename__ = "concept_maps"

    course_id: Mapped[CourseId] = mapped_column(primary_key=True)
    revision: Mapped[str] = mapped_column(default="")
    """Changes with every build and edit."""
    built_from: Mapped[str] = mapped_column(default="")
    """A digest of all that the last complete build depended on."""
    built_at: Mapped[datetime | None]
    model: Mapped[str | None]
    """The language model that took part, if one did."""
    unread: Mapped[int] = mapped_column(default=0)
    """Requests that the model failed to answer. The next build repeats them."""
    stage: Mapped[str | None]
    progress: Mapped[float] = mapped_column(default=0.0)


class StoredConcept(Table):
    """Never deleted while its course exists, so other features may refer to its id."""

    __tablename__ = "concepts"

    id: Mapped[Id]
    course_id: Mapped[CourseId]
    key: Mapped[str]
    name: Mapped[str]
    rank: Mapped[int | None]
    """By importance. None while the materials do not have the concept."""
    position: Mapped[int] = mapped_column(default=0)
    confidence: Mapped[float] = mapped_column(default=1.0)
    spellings: Mapped[list[Json]] = mapped_column(default=list)
    explanations: Mapped[list[Json]] = mapped_column(default=list)
    dbpedia: Mapped[str | None]

    merged_into: Mapped[str | None]
    teachers_name: Mapped[str | None]
    teachers_topic_id: Mapped[str | None]
    added_by_teacher: Mapped[bool] = mapped_column(default=False)
    deleted: Mapped[bool] = mapped_column(default=False)


class StoredTopic(Table):
    __tablename__ = "concept_topics"

    id: Mapped[Id]
    course_id: Mapped[CourseId]
    position: Mapped[int | None]
    """None while the materials do not have the topic."""
    field_id: Mapped[str | None]
    titles: Mapped[list[Json]]
    """`document_id`, `title` and `field` of each section, since a title may be hidden."""
    teachers_name: Mapped[str | None]


class StoredLink(Table):
    __tablename__ = "concept_links"

    course_id: Mapped[CourseId]
    before: Mapped[str] = mapped_column(primary_key=True)
    after: Mapped[str] = mapped_column(primary_key=True)
    relation: Mapped[Relation] = mapped_column(primary_key=True)
    origin: Mapped[Origin] = mapped_column(primary_key=True)
    confidence: Mapped[float]
    source: Mapped[Json | None]
    removed: Mapped[bool] = mapped_column(default=False)
    """A teacher's word that there is no such link."""


class StoredFragment(Table):
    __tablename__ = "concept_fragments"

    course_id: Mapped[CourseId] = mapped_column(primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    concept_id: Mapped[str] = mapped_column(index=True)
    kind: Mapped[FragmentKind]
    source: Mapped[Json]


class Extraction(Table):
    """What one extractor made of one run of passages. A build that is killed resumes from these."""

    __tablename__ = "concept_extractions"

    course_id: Mapped[CourseId] = mapped_column(primary_key=True)
    extractor: Mapped[str] = mapped_column(primary_key=True)
    run: Mapped[str] = mapped_column(primary_key=True)
    result: Mapped[str]


class DbpediaAnswer(Table):
    __tablename__ = "concept_dbpedia_answers"

    key: Mapped[str] = mapped_column(primary_key=True)
    resource: Mapped[str | None]
