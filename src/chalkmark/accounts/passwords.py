"""Argon2 hashes, and passwords that can be read out across a classroom."""

import secrets
import threading
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from chalkmark.core.errors import InvalidInputError

MIN_LENGTH = 8

# OWASP's Argon2id setting: light enough for a whole class to sign in at the bell.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_hashing = threading.Semaphore(4)


def hash_password(password: str) -> str:
    with _hashing:
        return _hasher.hash(_canonical(password))


def password_matches(password: str, stored_hash: str | None) -> bool:
    """Takes as long with no hash as with one, so timing does not reveal which accounts exist."""
    known_hash = stored_hash or _decoy_hash()
    try:
        with _hashing:
            return _hasher.verify(known_hash, _canonical(password))
    except VerificationError:
        return False


def check_strength(password: str, username: str) -> None:
    if len(password) < MIN_LENGTH:
        raise InvalidInputError(f"A password needs at least {MIN_LENGTH} characters.")
    folded = password.casefold()
    on_keyboard = folded in "01234567890 qwertyuiop asdfghjkl abcdefghijklmnopqrstuvwxyz"
    is_obvious = folded.rstrip("0123456789!") in ("password", "chalkmark", username.casefold())
    if on_keyboard or is_obvious or len(set(folded)) < 4:
        raise InvalidInputError("That password is too easy to guess. Try a few unrelated words.")


def temporary_password() -> str:
    """About 59 random bits, with no look-alike characters."""
    letters = "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(12))
    return f"{letters[:4]}-{letters[4:8]}-{letters[8:]}"


def _canonical(password: str) -> bytes:
    # Keyboards differ in how they compose an accented letter.
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")


@cache
def _decoy_hash() -> str:
    return hash_password(secrets.token_urlsafe())
