from sqlalchemy.orm import Mapped

from chalkmark.accounts.tables import OwnerId
from chalkmark.core.columns import CreatedAt, Id, Json, Table
from chalkmark.courses.tables import CourseId


class Check(Table):
    __tablename__ = "checks"

    id: Mapped[Id]
    course_id: Mapped[CourseId]
    user_id: Mapped[OwnerId]
    problem: Mapped[str]
    working: Mapped[str]
    chosen_subject: Mapped[str | None]
    result: Mapped[Json | None]
    """A `marking.CheckResult`; None between saving the work and judging it."""
    created_at: Mapped[CreatedAt]
