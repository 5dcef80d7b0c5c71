"""Finding the solutions in the files that a teacher uploads."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import PurePosixPath
from typing import IO, NamedTuple

from chalkmark.checks.batches.entries import Entry, Opener
from chalkmark.checks.batches.register import Identity, Register
from chalkmark.checks.batches.rows import json_entries, sheet_entries
from chalkmark.core.errors import InvalidInputError, TooLargeError
from chalkmark.core.settings import MEGABYTE, Settings
from chalkmark.core.spreadsheets import read_sheets
from chalkmark.core.text import decode
from chalkmark.learners.links import text_key
from chalkmark.materials.archives import Archive
from chalkmark.materials.library import natural_order

_SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_JSON = (".jsonl", ".ndjson", ".json")
_TEXTS = (".txt", ".md", ".markdown", ".tex")
_PHOTOS = (
    ".jpg",
    ".jpeg",
    ".png",
    ".heic",
    ".heif",
    ".webp",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
    ".pdf",
)
_LITTER = re.compile(r"(^|/)(__MACOSX/|\.[^/.]|~\$|(thumbs\.db|desktop\.ini)$)", re.IGNORECASE)
_PAGE_NUMBER = re.compile(r"[\s_.-]+(p|page)[\s_.-]*\d+$", re.IGNORECASE)
_MOODLE_ENDING = re.compile(r"_\d+_assignsubmission_.*")
_LABEL = re.compile(
    r"^[#*_ ]*(problem|question|solution|working|work)[*_: ]*$", re.IGNORECASE | re.MULTILINE
)
_NO_COLUMN = (
    "No solutions were found. A spreadsheet needs a header row with “Working” (or “Step 1”, "
    "“Step 2”…), and may also have “Name”, “Email”, “Student ID” and “Problem”."
)


class Upload(NamedTuple):
    name: str
    content: IO[bytes]


class _File(NamedTuple):
    path: PurePosixPath
    open: Opener


@dataclass(frozen=True)
class Reader:
    settings: Settings
    register: Register
    problem: str
    """The one that was set for everyone, if any."""

    def entries(self, uploads: Sequence[Upload], archives: ExitStack) -> Iterator[Entry]:
        """Their photos can be opened for as long as `archives` is."""
        files = [file for upload in uploads for file in self._unpacked(upload, archives)]
        photos: dict[tuple[PurePosixPath, str], list[_File]] = defaultdict(list)
        for file in sorted(files, key=lambda each: natural_order(str(each.path))):
            if file.path.suffix.lower() in _PHOTOS:
                photos[file.path.parent, self._owner(file.path)].append(file)
                continue
            try:
                yield from self._typed(file, is_alone=len(files) == 1)
            except (InvalidInputError, TooLargeError) as error:
                if len(files) == 1:
                    raise
                yield Entry(str(file.path), Identity(self._owner(file.path)), error=str(error))
        for (_, owner), pages in photos.items():
            source = ", ".join([str(pages[0].path), *(page.path.name for page in pages[1:])])
            yield Entry(source, Identity(owner), photos=tuple(page.open for page in pages))

    def _unpacked(self, upload: Upload, archives: ExitStack) -> Iterator[_File]:
        if not upload.name.lower().endswith(".zip"):
            yield _File(PurePosixPath(upload.name), lambda: nullcontext(upload.content))
            return
        archive = archives.enter_context(Archive(upload.content, self.settings.max_archive_mb))
        for member in archive.members:
            if not _LITTER.search(name := member.name.replace("\\", "/")):
                yield _File(PurePosixPath(name), partial(archive.open, member))

    def _owner(self, path: PurePosixPath) -> str:
        """The file's name, unless it is its folder that names a student."""
        own = _PAGE_NUMBER.sub("", path.stem)
        folder = _MOODLE_ENDING.sub("", path.parent.name)
        is_page_number = own.isdigit() and len(own) <= 2
        if not is_page_number and self.register.match(Identity(own)):
            return own
        is_theirs = folder != path.parent.name or self.register.match(Identity(folder))
        return folder if is_theirs else own

    def _typed(self, file: _File, *, is_alone: bool) -> list[Entry]:
        suffix = file.path.suffix.lower()
        if suffix not in (*_SHEETS, *_JSON, *_TEXTS):
            raise InvalidInputError(
                f"“{file.path.name}” is not a spreadsheet, JSON Lines, a text, a photo or a PDF."
            )
        data = read_within(file.open, self.settings.max_spreadsheet_mb)
        if suffix in _JSON:
            most = self.settings.max_spreadsheet_rows
            entries = list(islice(json_entries(decode(data)), most + 1))
            if len(entries) > most:
                raise TooLargeError(f"A file can have at most {most:,} rows.")
        # Excel's “Unicode text” is a sheet that is named like a solution.
        elif suffix in _SHEETS or (is_alone and "\t" in decode(data)):
            entries = list(sheet_entries(read_sheets(io.BytesIO(data), self.settings)))
        else:
            entries = []
        if not entries and suffix in _TEXTS:
            return [self._from_text(file.path, decode(data))]
        if not entries:
            raise InvalidInputError(_NO_COLUMN if data.strip() else "The file is empty.")
        prefix = "" if is_alone else f"{file.path}: "
        return [replace(entry, source=prefix + entry.source) for entry in entries]

    def _from_text(self, path: PurePosixPath, text: str) -> Entry:
        if "\0" in text:
            raise InvalidInputError("This is not a text file.")
        body = _LABEL.sub("", text).strip()
        first, *rest = re.split(r"\n\s*\n", body, maxsplit=1)
        if not rest:
            first, *rest = body.split("\n", maxsplit=1)
        states_problem = rest and (not self.problem or text_key(first) == text_key(self.problem))
        problem, working = (first, rest[0]) if states_problem else ("", body)
        return Entry(str(path), Identity(self._owner(path)), problem.strip(), working.strip())


def read_within(opener: Opener, megabytes: int) -> bytes:
    with opener() as file:
        data = file.read(megabytes * MEGABYTE + 1)
    if len(data) > megabytes * MEGABYTE:
        raise TooLargeError(f"The file is over the limit of {megabytes} MB.")
    return data
