"""Telling a full disk or an absent database from a fault in the code."""

import errno
import sqlite3

from sqlalchemy.exc import InterfaceError, OperationalError, TimeoutError  # noqa: A004

from chalkmark.core.errors import UnavailableError

DATABASE_FAULTS = (OperationalError, InterfaceError, TimeoutError)
"""The last is from waiting too long for a free connection."""

# With no room for its index of the log, SQLite reports only "disk I/O error".
_SQLITE_FULL = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE)
_POSTGRES_FULL = "53100"


def is_disk_full(error: BaseException | None) -> bool:
    """Whether that was the error, or its cause."""
    return error is not None and (
        getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
        or getattr(error, "sqlite_errorcode", None) in _SQLITE_FULL
        or getattr(error, "sqlstate", None) == _POSTGRES_FULL
        or is_disk_full(error.__cause__)
    )


def is_outage(error: BaseException) -> bool:
    """Whether the same work may succeed later, through no change of its own."""
    return is_disk_full(error) or isinstance(error, UnavailableError)


def cause_of(error: Exception) -> str:
    """In one line, for an admin."""
    if is_disk_full(error):
        return "The disk is full. Make room, and try again."
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
