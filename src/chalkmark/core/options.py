"""Site-wide choices that an admin makes in the browser."""

from typing import ClassVar, Self

from pydantic import BaseModel
from sqlalchemy.orm import Session

from chalkmark.core.tables import StoredOption


class Options(BaseModel):
    """A group of options, stored under `stored_as`. Every field needs a default."""

    stored_as: ClassVar[str]

    @classmethod
    def load(cls, db: Session) -> Self:
        row = db.get(StoredOption, cls.stored_as)
        return cls.model_validate(row.value if row else {})

    def save(self, db: Session) -> None:
        db.merge(StoredOption(name=self.stored_as, value=self.model_dump(mode="json")))
