"""Run by Alembic, on the connection that `alembic_config` hands it."""

from typing import Literal

from alembic import context
from sqlalchemy import TypeDecorator

from chalkmark.core.columns import Table


def _plain_type(kind: str, item: object, _context: object) -> str | Literal[False]:
    """Keep our column classes out of migrations, which must outlive them."""
    return f"sa.{item.impl!r}" if kind == "type" and isinstance(item, TypeDecorator) else False


context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Table.metadata,
    render_as_batch=True,
    render_item=_plain_type,
)
context.run_migrations()
