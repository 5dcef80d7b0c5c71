"""Short transactions on SQLite or PostgreSQL."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import JSON, URL, Connection, Select, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError
from sqlalchemy.orm import Session

from chalkmark.core.errors import InvalidInputError
from chalkmark.core.settings import Settings
from chalkmark.core.writers import Writers

_BUSY_SECONDS = 60


def database_url(settings: Settings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite", database=str(settings.home / "chalkmark.db"))
    try:
        url = make_url(settings.database_url.get_secret_value())
    except (ArgumentError, ValueError):
        raise InvalidInputError(
            "CHALKMARK_DATABASE_URL should look like postgresql://user:password@host/database."
        ) from None
    return url.set(drivername="postgresql+psycopg")


class _Fences(threading.local):
    def __init__(self) -> None:
        self.checks: list[Callable[[], None]] = []


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.engine = create_engine(
            url,
            pool_size=10,
            max_overflow=-1 if self.is_sqlite else 30,
            pool_pre_ping=not self.is_sqlite,
            hide_parameters=True,  # Errors are logged, and parameters hold students' words.
            connect_args={"timeout": _BUSY_SECONDS} if self.is_sqlite else {"connect_timeout": 10},
        )
        if self.is_sqlite:
            event.listen(self.engine, "connect", _configure_sqlite)
            event.listen(self.engine, "begin", _begin_sqlite)
        self._writing_engine = self.engine.execution_options(writes=True)
        self._writers = Writers(Path(url.database or "").parent) if self.is_sqlite else None
        self._fences = _Fences()

    @contextmanager
    def read(self) -> Iterator[Session]:
        """A session that commits nothing. Loaded rows stay readable after it ends."""
        with Session(self.engine, autoflush=False) as session:
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        """One transaction. SQLite allows one at a time: do no slow work in it, and never nest."""
        with (
            self._writers.turn() if self._writers else nullcontext(),
            Session(self._writing_engine, expire_on_commit=False) as session,
            session.begin(),
        ):
            yield session
            self.check_fences()

    @contextmanager
    def fenced(self, check: Callable[[], None]) -> Iterator[None]:
        """Inside the block, this thread commits nothing unless `check` returns."""
        (checks := self._fences.checks).append(check)
        try:
            yield
        finally:
            checks.remove(check)

    def check_fences(self) -> None:
        for check in self._fences.checks:
            check()

    def close(self) -> None:
        self.engine.dispose()


def texts_at_once(db: Session, query: Select[*tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    """The rows of a query for text columns, in no order.

    SQLite's driver gives way to other threads at every row, which on a busy server costs
    milliseconds each. This fetches them as one.
    """
    columns = query.subquery().columns
    if db.get_bind().dialect.name == "sqlite":
        rows = func.json_group_array(func.json_array(*columns), type_=JSON)
    else:
        rows = func.json_agg(func.json_build_array(*columns), type_=JSON)
    return [tuple(row) for row in db.scalar(select(rows)) or ()]


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # Transactions begin in `_begin_sqlite` instead.
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA foreign_keys=ON")


def _begin_sqlite(connection: Connection) -> None:
    # A transaction that starts as a reader fails, without waiting, if it later has to write.
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
