"""Tokens for browsers and scripts. Only their hashes are stored."""

import hashlib
import secrets
from contextlib import suppress
from datetime import timedelta

from sqlalchemy import delete, or_, select, update
from sqlalchemy.orm import Session
from sqlalchemy.orm.attributes import set_committed_value

from chalkmark.accounts.tables import SignIn, SignInKind, User
from chalkmark.core.columns import now
from chalkmark.core.outages import DATABASE_FAULTS
from chalkmark.core.site import Site

# Noting every use would turn each request into a write.
_NOTE_USE_EVERY = timedelta(minutes=10)
# With `must_change_password`, a password can be set without knowing the old one.
_NOT_BY_LAUNCH = ("is_admin", "is_researcher", "must_change_password")


def start_sign_in(
    db: Session, user_id: str, kind: SignInKind, label: str, days: float | None
) -> tuple[SignIn, str]:
    token = f"cm_{secrets.token_urlsafe(32)}"
    sign_in = SignIn(user_id=user_id, kind=kind, label=label, token_hash=_hash(token))
    sign_in.expires_at = now() + timedelta(days=days) if days else None
    db.add(sign_in)
    _note_seen(db, user_id)
    db.flush()
    return sign_in, token


def find_sign_in(site: Site, token: str) -> tuple[SignIn, User] | None:
    is_live = or_(SignIn.expires_at.is_(None), SignIn.expires_at > now())
    with site.db.read() as db:
        found = db.execute(
            select(SignIn, User)
            .join(User)
            .where(SignIn.token_hash == _hash(token), is_live, ~User.is_disabled)
        ).first()
    if found is None:
        return None
    sign_in, user = found
    if sign_in.kind is SignInKind.LAUNCH:
        for power in _NOT_BY_LAUNCH:
            set_committed_value(user, power, False)
    if sign_in.last_used_at < now() - _NOTE_USE_EVERY:
        with suppress(*DATABASE_FAULTS), site.db.write() as db:  # Pages open on a full disk.
            db.execute(update(SignIn).where(SignIn.id == sign_in.id).values(last_used_at=now()))
            _note_seen(db, user.id)
    return sign_in, user


def forget_expired(site: Site) -> None:
    with site.db.write() as db:
        db.execute(delete(SignIn).where(SignIn.expires_at <= now()))


def _note_seen(db: Session, user_id: str) -> None:
    db.execute(update(User).filter_by(id=user_id).values(last_seen_at=now()))


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
