"""Zip files. Members are streamed, never written out under their own names."""

import lzma
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, NamedTuple, Self
from zipfile import BadZipFile, ZipFile, ZipInfo

from chalkmark.core.errors import InvalidInputError, TooLargeError
from chalkmark.core.settings import MEGABYTE
from chalkmark.materials.library import natural_order

_MOST_MEMBERS = 20_000
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
_DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, ValueError, NotImplementedError)


class Member(NamedTuple):
    name: str
    info: ZipInfo


class Archive:
    def __init__(self, content: IO[bytes], most_megabytes: int) -> None:
        try:
            self._zip = ZipFile(content)
        except (*_DAMAGE, OSError) as error:
            raise InvalidInputError("This zip is corrupt or incomplete. Make it again.") from error
        entries = self._zip.infolist()
        # zipfile reads no further than a member's stated size, so understating it gains nothing.
        if sum(entry.file_size for entry in entries) > most_megabytes * MEGABYTE:
            raise TooLargeError(
                f"Unpacked, this zip is too large: over the limit of {most_megabytes:,} MB."
            )
        if len(entries) > _MOST_MEMBERS:
            raise TooLargeError(f"This zip is over the limit of {_MOST_MEMBERS:,} files.")
        files = (e for e in entries if not (e.is_dir() or stat.S_ISLNK(e.external_attr >> 16)))
        members = (Member(_name(entry), entry) for entry in files)
        self.members = sorted(members, key=lambda member: natural_order(member.name))

    @contextmanager
    def open(self, member: Member) -> Iterator[IO[bytes]]:
        if member.info.flag_bits & _ENCRYPTED:
            raise InvalidInputError("This file is encrypted. Make the zip without a password.")
        if member.name.lower().endswith(".zip"):
            raise InvalidInputError("A zip inside a zip is not opened. Add it by itself.")
        try:
            with self._zip.open(member.info) as file:
                yield file
        except (*_DAMAGE, OSError) as error:
            # bzip2 reports damage as an OSError too, but with no number, unlike a full disk.
            if getattr(error, "errno", None):
                raise
            raise InvalidInputError(
                "This file is corrupt in the zip, or is compressed in an unusual way."
            ) from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._zip.close()


def _name(entry: ZipInfo) -> str:
    # macOS writes names in UTF-8 without saying so.
    if not entry.flag_bits & _NAMED_IN_UTF8:
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode()
    return entry.filename
