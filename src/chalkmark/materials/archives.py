"""Zip files. Members are streamed, never written out under their own names."""

import errno
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, NamedTuple, Self
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from chalkmark.core.errors import InvalidInputError, TooLargeError
from chalkmark.core.settings import MEGABYTE
from chalkmark.materials.library import natural_order

_MOST_MEMBERS = 20_000
_LONGEST_ENTRY = 500
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError)


class Member(NamedTuple):
    name: str
    info: ZipInfo


class Archive:
    def __init__(self, content: IO[bytes], most_megabytes: int) -> None:
        too_many = TooLargeError(f"This zip is over the limit of {_MOST_MEMBERS:,} files.")
        try:
            if _size_of_listing(content) > _MOST_MEMBERS * _LONGEST_ENTRY:
                raise too_many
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
            raise too_many
        files = (e for e in entries if not (e.is_dir() or stat.S_ISLNK(e.external_attr >> 16)))
        members = (Member(_name(entry), entry) for entry in files)
        self.members = sorted(members, key=lambda member: natural_order(member.name))

    @contextmanager
    def open(self, member: Member) -> Iterator[IO[bytes]]:
        if member.info.flag_bits & _ENCRYPTED:
            raise InvalidInputError("This file is encrypted. Make the zip without a password.")
        if member.name.lower().endswith(".zip"):
            raise InvalidInputError("A zip inside a zip is not opened. Add it by itself.")
        # zipfile unpacks a piece of bzip2 or LZMA whole, however large it turns out.
        if member.info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise InvalidInputError("This file is compressed in an unusual way. Make a plain zip.")
        try:
            with self._zip.open(member.info) as file:
                yield file
        except (*_DAMAGE, OSError) as error:
            # A damaged listing can point before the start of the file. A full disk is not damage.
            if getattr(error, "errno", errno.EINVAL) != errno.EINVAL:
                raise
            raise InvalidInputError("This file is corrupt in the zip.") from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._zip.close()


def _size_of_listing(content: IO[bytes]) -> int:
    """zipfile loads the listing whole, at ten times its size, and has no public way to ask this."""
    ending = zipfile._EndRecData(content)  # type: ignore[attr-defined]
    return int(ending[zipfile._ECD_SIZE]) if ending else 0  # type: ignore[attr-defined]


def _name(entry: ZipInfo) -> str:
    # macOS writes names in UTF-8 without saying so.
    if not entry.flag_bits & _NAMED_IN_UTF8:
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode()
    return entry.filename
