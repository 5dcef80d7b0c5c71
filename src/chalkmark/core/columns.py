"""The base class and column types of every table. They behave alike on SQLite and PostgreSQL."""

import secrets
import threading
import time
from datetime import UTC, datetime
from enum import Enum as PythonEnum
from typing import Annotated, Any

from sqlalchemy import JSON, DateTime, Dialect, Double, Enum, MetaData, Text, TypeDecorator
from sqlalchemy.orm import DeclarativeBase, mapped_column

_id_lock = threading.Lock()
_last_tick = 0


def now() -> datetime:
    return datetime.now(UTC)


def new_id() -> str:
    """A random id that sorts after every earlier one made by this process."""
    global _last_tick
    with _id_lock:
        _last_tick = max(_last_tick + 1, time.time_ns() // 1000)
        return f"{_last_tick:014x}{secrets.token_hex(5)}"


class UtcTime(TypeDecorator[datetime]):
    """An aware time in UTC; SQLite would otherwise drop the zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


class AnyText(TypeDecorator[str]):
    """Text, less the NULs and lone surrogates that databases refuse."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace("\0", "\ufffd").encode(errors="replace").decode()


Id = Annotated[str, mapped_column(primary_key=True, default=new_id)]
CreatedAt = Annotated[datetime, mapped_column(default=now)]
Json = dict[str, Any]

_CHOICE = Enum(
    PythonEnum,
    native_enum=False,
    length=64,
    values_callable=lambda choices: [choice.value for choice in choices],
)


class Table(DeclarativeBase):
    # Named constraints let a migration alter them on SQLite.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_N_name)s",
            "ck": "ck_%(table_name)s_%(constraint_name)s",
        }
    )
    type_annotation_map = {  # noqa: RUF012
        str: AnyText,
        float: Double,
        datetime: UtcTime,
        PythonEnum: _CHOICE,
        Json: JSON(none_as_null=True),
        list[Json]: JSON(none_as_null=True),
        list[str]: JSON(none_as_null=True),
        list[int]: JSON(none_as_null=True),
    }
