import secrets

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from chalkmark.accounts.tables import OwnerId
from chalkmark.core.columns import CreatedAt, Id, Json, Table
from chalkmark.courses.tables import CourseId
from chalkmark.reflection.codes import FollowThrough, Signal, Stance


class Team(Table):
    """A subteam has a `parent`. Only its name and meeting days are its own."""

    __tablename__ = "teams"

    id: Mapped[Id]
    course_id: Mapped[CourseId]
    parent_id: Mapped[str | None] = mapped_column(ForeignKey("teams.id", ondelete="CASCADE"))
    name: Mapped[str]
    meeting_days: Mapped[list[int]] = mapped_column(default=list)
    """Monday is 0."""
    short_form: Mapped[bool] = mapped_column(default=False)
    shared_devices: Mapped[bool] = mapped_column(default=False)
    follow_ups_per_question: Mapped[int] = mapped_column(default=2)
    follow_ups_per_conversation: Mapped[int] = mapped_column(default=6)

    parent: Mapped["Team | None"] = relationship(remote_side="Team.id")

    @property
    def whole(self) -> "Team":
        return self.parent or self

    @property
    def days(self) -> list[int]:
        return self.meeting_days or self.whole.meeting_days

    @property
    def full_name(self) -> str:
        return f"{self.parent.name}: {self.name}" if self.parent else self.name


class TeamMember(Table):
    __tablename__ = "team_members"

    course_id: Mapped[CourseId] = mapped_column(primary_key=True)
    user_id: Mapped[OwnerId] = mapped_column(primary_key=True)
    team_id: Mapped[str] = mapped_column(ForeignKey("teams.id", ondelete="CASCADE"), index=True)


class Reflection(Table):
    """What one run of the routine came to. Its id is that of the run and its conversation."""

    __tablename__ = "reflections"

    id: Mapped[str] = mapped_column(
        ForeignKey("routine_runs.id", ondelete="CASCADE"), primary_key=True
    )
    course_id: Mapped[CourseId]
    user_id: Mapped[OwnerId]
    team_id: Mapped[str | None] = mapped_column(ForeignKey("teams.id", ondelete="SET NULL"))
    """The student's team at the time."""
    agenda: Mapped[list[str]] = mapped_column(default=list)
    """The themes that it sets out to cover."""
    action_item: Mapped[str | None]
    follow_through: Mapped[FollowThrough | None]
    """What the student said of the action item at a later reflection."""
    created_at: Mapped[CreatedAt]


class CodedReply(Table):
    __tablename__ = "coded_replies"

    turn_id: Mapped[str] = mapped_column(
        ForeignKey("turns.id", ondelete="CASCADE"), primary_key=True
    )
    reflection_id: Mapped[str] = mapped_column(
        ForeignKey("reflections.id", ondelete="CASCADE"), index=True
    )
    blind_id: Mapped[str] = mapped_column(unique=True, default=lambda: f"r{secrets.token_hex(6)}")
    """Unlike other ids, it says nothing of when the reply was written."""
    theme: Mapped[str]
    question: Mapped[str]
    stance: Mapped[Stance]
    signal: Mapped[Signal]
    coordination: Mapped[bool]
    regulation: Mapped[bool]
    drift: Mapped[bool]
    action_item: Mapped[bool]
    by_model: Mapped[bool]


class HumanCoding(Table):
    __tablename__ = "human_codings"

    turn_id: Mapped[str] = mapped_column(
        ForeignKey("coded_replies.turn_id", ondelete="CASCADE"), primary_key=True
    )
    coder: Mapped[str] = mapped_column(primary_key=True)
    codes: Mapped[Json]
    """By field. One that the coder left empty is missing."""
