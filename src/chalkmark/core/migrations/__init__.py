"""The schema's history. `./dev migration` writes a new step from the tables.

Alembic is slow to import, so it is left alone until there is something to migrate.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect, text

from chalkmark.core.database import Database
from chalkmark.core.errors import ConflictError
from chalkmark.core.site import Site

if TYPE_CHECKING:
    from alembic.config import Config


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config


def migrate(site: Site, beforehand: Callable[[Site], object]) -> None:
    """Bring the database up to date. `beforehand` runs only if it has data to bring."""
    with site.locks.hold("migration"):
        current = revision_of(site.db)
        if current == newest_revision():
            return
        if current:
            refuse_newer(current)
            beforehand(site)
        upgrade(site.db)


def upgrade(db: Database, revision: str = "head") -> None:
    """All at once or not at all."""
    from alembic import command

    with db.engine.connect() as connection:
        if db.is_sqlite:
            # SQLite alters a table by copying and dropping it, and the drop must not cascade.
            connection.connection.cursor().execute("PRAGMA foreign_keys=OFF")
            connection.detach()
        with connection.execution_options(writes=True).begin():
            command.upgrade(alembic_config(connection), revision)


def revision_of(db: Database) -> str | None:
    with db.engine.begin() as connection:
        if not inspect(connection).has_table("alembic_version"):
            return None
        revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
        return revision


def newest_revision() -> str | None:
    return max(_revisions())


def refuse_newer(revision: str) -> None:
    if revision not in _revisions():
        raise ConflictError(
            f"This data was written by a newer Chalkmark (schema {revision}). Upgrade first."
        )


@cache
def _revisions() -> set[str]:
    """Each step's file is named after its number."""
    return {path.name[:4] for path in (Path(__file__).parent / "versions").glob("[0-9]*.py")}
