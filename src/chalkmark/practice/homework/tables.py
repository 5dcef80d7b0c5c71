from datetime import datetime
from typing import Annotated

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from chalkmark.accounts.tables import SECRET, OwnerId
from chalkmark.core.columns import CreatedAt, Id, Json, Table
from chalkmark.courses.tables import Assignment, AssignmentId
from chalkmark.practice.exercises.tables import BankExercise


class ProblemSet(Table):
    """Makes an assignment one that students do here."""

    __tablename__ = "problem_sets"

    assignment_id: Mapped[AssignmentId] = mapped_column(primary_key=True)
    attempts: Mapped[int | None]
    """Allowed on each problem. None means as many as it takes."""
    offers_hints: Mapped[bool] = mapped_column(default=True)

    assignment: Mapped[Assignment] = relationship(lazy="joined", innerjoin=True)
    problems: Mapped[list["SetProblem"]] = relationship(
        lazy="selectin", order_by="SetProblem.position", cascade="all, delete-orphan"
    )

    @property
    def points(self) -> float:
        return sum(problem.points for problem in self.problems)


SetId = Annotated[
    str, mapped_column(ForeignKey("problem_sets.assignment_id", ondelete="CASCADE"), index=True)
]


class SetProblem(Table):
    __tablename__ = "set_problems"

    id: Mapped[Id]
    assignment_id: Mapped[SetId]
    # Cascades for the sake of deleting a whole course. The bank refuses to delete one in use.
    exercise_id: Mapped[str] = mapped_column(
        ForeignKey("bank_exercises.id", ondelete="CASCADE"), index=True
    )
    position: Mapped[int]
    points: Mapped[float]

    source: Mapped[BankExercise] = relationship(lazy="joined", innerjoin=True)


class Submission(Table):
    """One student's homework, from their first reply or hint."""

    __tablename__ = "submissions"
    __table_args__ = (UniqueConstraint("assignment_id", "user_id"),)

    id: Mapped[Id]
    assignment_id: Mapped[SetId]
    user_id: Mapped[OwnerId]
    handed_in_at: Mapped[datetime | None]
    is_graded: Mapped[bool] = mapped_column(default=False, index=True)
    """Whether its score has gone into the course's grades."""

    works: Mapped[list["Work"]] = relationship(lazy="selectin", cascade="all, delete-orphan")


class Work(Table):
    """One student's work on one problem."""

    __tablename__ = "homework_works"
    __table_args__ = (UniqueConstraint("submission_id", "problem_id"),)

    id: Mapped[Id]
    submission_id: Mapped[str] = mapped_column(ForeignKey("submissions.id", ondelete="CASCADE"))
    problem_id: Mapped[str] = mapped_column(
        ForeignKey("set_problems.id", ondelete="CASCADE"), index=True
    )
    exercise: Mapped[Json] = mapped_column(info=SECRET)
    """As it was put to them. It holds the answer, so it stays out of their export."""
    hints: Mapped[int] = mapped_column(default=0)
    credit: Mapped[float | None]
    """From 0 to 1, where staff have overruled the marking."""

    replies: Mapped[list["Reply"]] = relationship(
        lazy="selectin", order_by="Reply.id", cascade="all, delete-orphan"
    )


class Reply(Table):
    __tablename__ = "homework_replies"

    id: Mapped[Id]
    work_id: Mapped[str] = mapped_column(
        ForeignKey("homework_works.id", ondelete="CASCADE"), index=True
    )
    text: Mapped[str]
    judgement: Mapped[Json | None]
    """None between saving the reply and judging it."""
    created_at: Mapped[CreatedAt]
