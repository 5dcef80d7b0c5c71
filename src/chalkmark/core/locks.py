"""Named locks that hold across threads and processes, and that a dying holder lets go."""

import hashlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import NullPool, create_engine, func, select

from chalkmark.core.database import Database


class Locks:
    """Lock files beside a SQLite database; advisory locks, which reach every node, on PostgreSQL."""

    def __init__(self, db: Database, folder: Path) -> None:
        self._folder = folder
        self._engine = (
            None
            if db.is_sqlite
            else create_engine(db.url, poolclass=NullPool, isolation_level="AUTOCOMMIT")
        )

    def hold(self, name: str, *, wait: bool = True) -> AbstractContextManager[bool]:
        """Yields whether the lock was taken, which with `wait` it always is. Not re-entrant."""
        digest = hashlib.sha256(name.encode()).digest()[:8]
        return self._advisory(digest, wait) if self._engine else self._file(digest, wait)

    @contextmanager
    def _file(self, digest: bytes, wait: bool) -> Iterator[bool]:
        lock = FileLock(self._folder / f"{digest.hex()}.lock")
        try:
            held = lock.acquire(blocking=wait)
        except Timeout:
            held = None
        if held is None:
            yield False
        else:
            with held:
                yield True

    @contextmanager
    def _advisory(self, digest: bytes, wait: bool) -> Iterator[bool]:
        assert self._engine  # noqa: S101
        key = int.from_bytes(digest, signed=True)
        take = func.pg_advisory_lock(key) if wait else func.pg_try_advisory_lock(key)
        with self._engine.connect() as connection:
            taken = connection.scalar(select(take)) is not False
            yield taken
            if taken:
                # Closing frees it too, but only once the server has noticed.
                connection.execute(select(func.pg_advisory_unlock(key)))
