from sqlalchemy.orm import Mapped, mapped_column

from chalkmark.accounts.tables import SECRET, OwnerId
from chalkmark.core.columns import CreatedAt, Table
from chalkmark.courses.tables import CourseId


class CalendarFeed(Table):
    """A private address for one student's calendar. Deleting the row revokes it."""

    __tablename__ = "calendar_feeds"

    course_id: Mapped[CourseId] = mapped_column(primary_key=True)
    user_id: Mapped[OwnerId] = mapped_column(primary_key=True)
    token_hash: Mapped[str] = mapped_column(unique=True, info=SECRET)
    zone: Mapped[str]
    created_at: Mapped[CreatedAt]
