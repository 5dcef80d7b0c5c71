"""Keeping the record in step with assignments and their grades."""

from sqlalchemy import select, union
from sqlalchemy.orm import Session

from chalkmark.core.site import Site
from chalkmark.courses.tables import Assignment, Grade
from chalkmark.learners.evidence import record, withdraw
from chalkmark.learners.links import concepts_for, drop_link, linked_concepts
from chalkmark.learners.locking import lock_record
from chalkmark.learners.memory.store import forget_source, remember
from chalkmark.learners.records import EvidenceSource, Learner, Observation
from chalkmark.learners.tables import Evidence, LinkKind, Memory, MemoryKind


def describe(assignment: Assignment) -> str:
    """The text by which it is linked to concepts."""
    return f"{assignment.title}\n\n{assignment.description}".strip()


def follow_assignment(site: Site, course_id: str, assignment_id: str) -> None:
    with site.db.read() as db:
        assignment = db.get(Assignment, assignment_id)
        theirs = {"course_id": course_id, "key": _key(assignment_id)}
        concerned = union(
            select(Grade.user_id).filter_by(assignment_id=assignment_id),
            select(Evidence.user_id).filter_by(**theirs),
            select(Memory.user_id).filter_by(**theirs),
        )
        user_ids = db.scalars(concerned).all()
    if assignment:
        concepts_for(site, course_id, LinkKind.ASSIGNMENT, describe(assignment), assignment_id)
    else:
        with site.db.write() as db:
            drop_link(db, course_id, LinkKind.ASSIGNMENT, assignment_id)
    for user_id in user_ids:
        with site.db.write() as db:
            follow_grade(db, Learner(course_id, user_id), assignment_id)


def follow_grade(db: Session, learner: Learner, assignment_id: str) -> None:
    """A grade is in the record for as long as the student may see it, and only once."""
    lock_record(db, learner)
    key, grade = _key(assignment_id), db.get(Grade, (assignment_id, learner.user_id))
    if grade is None or not grade.assignment.published:
        withdraw(db, learner, key)
        forget_source(db, learner, key)
        return
    assignment, outcome = grade.assignment, min(1.0, grade.fraction)
    concept_ids = linked_concepts(db, learner.course_id, LinkKind.ASSIGNMENT, assignment_id)
    observation = Observation(
        source=EvidenceSource.GRADE,
        key=key,
        concept_ids=concept_ids if grade.counts_as_evidence else (),
        outcome=outcome,
        label=assignment.title,
        at=grade.graded_at,
    )
    record(db, learner, observation)
    text = f"Scored {grade.score:g} out of {assignment.out_of:g} on “{assignment.title}”."
    remember(db, learner, MemoryKind.GRADE, text, key=key, concept_ids=concept_ids, outcome=outcome)


def _key(assignment_id: str) -> str:
    return f"grade:{assignment_id}"
