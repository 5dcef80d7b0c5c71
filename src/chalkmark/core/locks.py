"""Named locks that hold across threads and processes, and that a dying holder lets go."""

import hashlib
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, Engine, NullPool, create_engine, func, select, text

from chalkmark.core.columns import new_id
from chalkmark.core.database import Database
from chalkmark.core.errors import UnavailableError
from chalkmark.core.outages import DATABASE_FAULTS

_SECONDS_BETWEEN_LOOKS = 1
_ADVISORY_LOCKS = text(
    "SELECT count(*) FROM pg_locks JOIN pg_database ON pg_database.oid = database "
    "WHERE locktype = 'advisory' AND datname = current_database()"
)


class Locks:
    """Lock files with SQLite; advisory locks, which reach every node, with PostgreSQL.

    A restart of PostgreSQL frees every lock. A thread that held one can then commit nothing until
    it has let it go, since another may have taken over its work.
    """

    def __init__(self, db: Database, folder: Path) -> None:
        self._db, self._folder = db, folder
        self._engine = (
            None
            if db.is_sqlite
            else create_engine(
                db.url,
                poolclass=NullPool,
                isolation_level="AUTOCOMMIT",
                connect_args={"connect_timeout": 10},
            )
        )

    def hold(self, name: str, *, wait: bool = True) -> AbstractContextManager[bool]:
        """Yields whether the lock was taken, which with `wait` it always is. Not re-entrant."""
        digest = hashlib.sha256(name.encode()).digest()[:8]
        if self._engine:
            return _advisory_lock(self._db, self._engine, int.from_bytes(digest, signed=True), wait)
        return _file_lock(self._folder / f"{digest.hex()}.lock", wait)

    @contextmanager
    def showing_life(self) -> Iterator[None]:
        """Holds a lock for `any_held` to see, and takes it again whenever it is lost."""
        name, stop = f"alive:{new_id()}", threading.Event()

        def keep_holding() -> None:
            while not stop.is_set():
                with suppress(*DATABASE_FAULTS, UnavailableError, OSError), self.hold(name):
                    while not stop.wait(_SECONDS_BETWEEN_LOOKS):
                        self._db.check_fences()
                stop.wait(_SECONDS_BETWEEN_LOOKS)

        (holder := threading.Thread(target=keep_holding, name="alive", daemon=True)).start()
        try:
            yield
        finally:
            stop.set()
            holder.join(5)

    def any_held(self) -> bool:
        """By any process, which tells whether the site is up."""
        if self._engine:
            with self._engine.connect() as connection:
                return bool(connection.scalar(_ADVISORY_LOCKS))
        for path in self._folder.glob("*.lock"):
            with _file_lock(path, wait=False) as is_free:
                if not is_free:
                    return True
        return False


@contextmanager
def _file_lock(path: Path, wait: bool) -> Iterator[bool]:
    try:
        held = FileLock(path).acquire(blocking=wait)
    except Timeout:
        held = None
    if held is None:
        yield False
        return
    with held:
        try:
            yield True
        finally:
            # Else every job leaves a file. A waiter notices that it went, and makes another.
            with suppress(OSError):
                path.unlink()


@contextmanager
def _advisory_lock(db: Database, engine: Engine, key: int, wait: bool) -> Iterator[bool]:
    take = func.pg_advisory_lock(key) if wait else func.pg_try_advisory_lock(key)
    with engine.connect() as connection:
        if connection.scalar(select(take)) is False:
            yield False
            return
        with db.fenced(partial(_check_still_held, connection)):
            yield True
        # Closing frees it too, but only once the server has noticed.
        with suppress(*DATABASE_FAULTS):
            if not connection.invalidated:
                connection.execute(select(func.pg_advisory_unlock(key)))


def _check_still_held(connection: Connection) -> None:
    if not connection.invalidated:
        with suppress(*DATABASE_FAULTS):
            connection.exec_driver_sql("SELECT 1")
            return
    raise UnavailableError("A lock was lost with its connection to the database.")
