from sqlalchemy.orm import Mapped, mapped_column

from chalkmark.core.columns import CreatedAt, Id, Json, Table
from chalkmark.courses.tables import CourseId


class BankExercise(Table):
    """An exercise that a course's staff wrote, imported or approved."""

    __tablename__ = "bank_exercises"

    id: Mapped[Id]
    course_id: Mapped[CourseId]
    recipe: Mapped[Json]
    concept_ids: Mapped[list[str]] = mapped_column(default=list)
    """Chosen by staff. With none, they follow from the recipe."""
    for_practice: Mapped[bool] = mapped_column(default=True)
    """Practice ends by showing the solution, so setting a problem as homework turns this off."""
    origin: Mapped[str | None]
    """The key of the template, or of the exercise in the materials, that it was made from."""
    created_at: Mapped[CreatedAt]

    @property
    def key(self) -> str:
        return f"bank:{self.id}"
