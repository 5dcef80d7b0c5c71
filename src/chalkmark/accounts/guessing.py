"""Slows guessing of passwords and codes. Only failures count, so a class can share an address."""

import hashlib
import math
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from ipaddress import IPv6Address, IPv6Network

from fastapi import Request
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from chalkmark.accounts.tables import WrongGuess
from chalkmark.core.columns import now
from chalkmark.core.errors import ChalkmarkError, TooManyRequestsError
from chalkmark.core.site import Site

_WINDOW = timedelta(minutes=5)
_PER_TARGET, _PER_ADDRESS = 10, 600
# Past its limit an address is not shut out, or one student's script could shut out the school.
_PER_TARGET_AFTER_THAT = 2


@contextmanager
def limited_guess(site: Site, request: Request, target: str | None = None) -> Iterator[None]:
    """Count a refusal inside the block as a wrong guess, at `target` if it has one."""
    address = network_of(request.client.host if request.client else "")
    digest = hashlib.sha256(target.encode(errors="replace")).hexdigest()[:8] if target else None
    with site.db.read() as db:
        _refuse_beyond_limit(db, address, digest)
    # Asked again afterwards, since guesses that are sent together all pass the first time.
    try:
        yield
    except ChalkmarkError:
        with site.db.write() as db:
            _refuse_beyond_limit(db, address, digest)
            db.add(WrongGuess(address=address, target=digest))
        raise
    with site.db.read() as db:
        _refuse_beyond_limit(db, address, digest)


def network_of(host: str) -> str:
    """Whoever has one IPv6 address has its whole /64."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def forget_old_guesses(site: Site) -> None:
    with site.db.write() as db:
        db.execute(delete(WrongGuess).where(WrongGuess.created_at < now() - _WINDOW))


def _refuse_beyond_limit(db: Session, address: str, target: str | None) -> None:
    if target is None:
        seconds = _seconds_to_wait(db, _PER_ADDRESS, address=address, target=None)
    else:
        is_trying_many = _seconds_to_wait(db, _PER_ADDRESS, address=address) > 0
        most = _PER_TARGET_AFTER_THAT if is_trying_many else _PER_TARGET
        seconds = _seconds_to_wait(db, most, address=address, target=target)
    if seconds > 0:
        wait = f"{math.ceil(seconds / 60)} min"
        raise TooManyRequestsError(f"Too many wrong tries. Try again in {wait}.", seconds)


def _seconds_to_wait(db: Session, most: int, **same: str | None) -> int:
    latest = select(WrongGuess.created_at).filter_by(**same).order_by(WrongGuess.created_at.desc())
    oldest = db.scalar(latest.offset(most - 1).limit(1))
    return math.ceil((oldest + _WINDOW - now()).total_seconds()) if oldest else 0
