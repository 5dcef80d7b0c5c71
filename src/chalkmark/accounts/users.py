"""Making, finding and changing accounts."""

import itertools
import re
import unicodedata

from sqlalchemy import delete, or_, select
from sqlalchemy.orm import Session

from chalkmark.accounts.passwords import hash_password, temporary_password
from chalkmark.accounts.tables import SignIn, User
from chalkmark.core.errors import ConflictError, InvalidInputError, NotFoundError

FIRST_ADMIN = "admin"
TERMINAL = "terminal"
"""As whom commands speak, so no person may have it."""

_USERNAME = re.compile(r"\w[\w.-]{0,63}")
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+")


def fold_login(login: str) -> str:
    return unicodedata.normalize("NFKC", login).strip().lower()


def valid_username(username: str) -> str:
    if not _USERNAME.fullmatch(folded := fold_login(username)):
        raise InvalidInputError(
            f"“{username}” cannot be a username: use up to 64 letters, digits, dots and hyphens."
        )
    return folded


def valid_email(email: str) -> str:
    if not _EMAIL.fullmatch(folded := fold_login(email)):
        raise InvalidInputError(f"“{email}” is not an email address.")
    return folded


def find_user(db: Session, login: str) -> User | None:
    """By username or email, in any letter case."""
    folded = fold_login(login)
    return db.scalar(select(User).where(or_(User.username == folded, User.email == folded)))


def get_user(db: Session, user_id: str) -> User:
    if user := db.get(User, user_id):
        return user
    raise NotFoundError("There is no such account.")


def create_user(db: Session, name: str, username: str | None, email: str | None = None) -> User:
    """An account with no password yet. With no `username`, one is made from the name."""
    username = valid_username(username) if username else _free_username(db, name)
    email = valid_email(email) if email else None
    for login in filter(None, (username, email)):
        if _is_taken(db, login):
            raise ConflictError(f"“{login}” already belongs to an account.")
    user = User(username=username, name=name, email=email)
    db.add(user)
    db.flush()
    return user


def set_password(
    db: Session, user: User, password_hash: str, *, temporary: bool, keep_sign_in: str = ""
) -> None:
    """Also revokes the user's sign-ins, since the old password may have made them."""
    user.password_hash = password_hash
    user.must_change_password = temporary
    db.execute(delete(SignIn).where(SignIn.user_id == user.id, SignIn.id != keep_sign_in))


def reset_password(db: Session, user: User) -> str:
    """A random password that works only for choosing a new one."""
    password = temporary_password()
    set_password(db, user, hash_password(password), temporary=True)
    return password


def first_admin_password(db: Session) -> str | None:
    """A fresh one-time password for `FIRST_ADMIN`, until some admin has chosen their own."""
    if db.scalar(select(User.id).where(User.is_admin, ~User.must_change_password).limit(1)):
        return None
    admin = find_user(db, FIRST_ADMIN)
    if admin and not admin.is_admin:
        return None
    admin = admin or create_user(db, "Administrator", FIRST_ADMIN)
    admin.is_admin = admin.can_teach = True
    return reset_password(db, admin)


def terminal_user(db: Session) -> User:
    user = find_user(db, TERMINAL) or User(username=TERMINAL, name=TERMINAL)
    db.add(user)
    db.flush()
    return user


def _is_taken(db: Session, login: str) -> bool:
    return login == TERMINAL or find_user(db, login) is not None


def _free_username(db: Session, name: str) -> str:
    plain = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    stem = ".".join(re.findall(r"\w+", re.sub("['’]", "", fold_login(plain))))[:56] or "student"
    candidates = itertools.chain([stem], (f"{stem}{number}" for number in itertools.count(2)))
    return next(candidate for candidate in candidates if not _is_taken(db, candidate))
