"""The zip of a cartridge and the XML in it, whatever its version's namespaces."""

import math
import posixpath
import unicodedata
from contextlib import suppress
from datetime import UTC, datetime
from typing import IO
from urllib.parse import unquote

from lxml import etree

from chalkmark.core.errors import InvalidInputError, TooLargeError
from chalkmark.core.settings import MEGABYTE
from chalkmark.core.text import decode
from chalkmark.lms.sync.visibility import HIDDEN, OPEN, RESTRICTED, UNPUBLISHED, Visibility, between
from chalkmark.materials.archives import Archive, Member

Element = etree._Element

MANIFEST = "imsmanifest.xml"
_MOST_TEXT_MB = 20
_MOST_TAGS = 500_000  # Parsed, each takes hundreds of bytes.


class Package:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._members = {_folded(member.name): member for member in archive.members}
        # Someone who unzips a cartridge and zips it again puts it inside a folder.
        found = [name for name in self._members if posixpath.basename(name) == MANIFEST]
        if not found:
            raise InvalidInputError(
                f"This is not a Common Cartridge, as it has no {MANIFEST}. "
                "Add a plain zip of documents under Materials."
            )
        self._root = posixpath.dirname(min(found, key=len))

    def find(self, href: str) -> Member | None:
        """Some exporters escape an address, and some do not."""
        paths = (_folded(posixpath.join(self._root, each)) for each in (href, unquote(href)))
        return next(filter(None, map(self._members.get, paths)), None)

    def copy(self, member: Member, into: IO[bytes]) -> None:
        with self._archive.open(member) as file:
            while chunk := file.read(MEGABYTE):
                into.write(chunk)

    def text(self, href: str) -> str:
        if (member := self.find(href)) is None:
            raise InvalidInputError("The cartridge lists this file but does not hold it.")
        if member.info.file_size > _MOST_TEXT_MB * MEGABYTE:
            raise TooLargeError(f"{href} is over the limit of {_MOST_TEXT_MB} MB.")
        with self._archive.open(member) as file:
            # Told no size, zipfile unpacks all that there is before it cuts to the stated one.
            text = decode(file.read(member.info.file_size + 1))
        if text.count("<") > _MOST_TAGS:
            raise TooLargeError(f"{href} is over the limit of {_MOST_TAGS:,} tags.")
        return text

    def xml(self, href: str) -> Element:
        parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, remove_comments=True)
        try:
            return etree.fromstring(self.text(href).lstrip().encode(), parser)
        except etree.XMLSyntaxError as error:
            raise InvalidInputError(f"{href} is damaged: {error.msg}.") from None

    def settings(self, name: str) -> Element:
        """One of the files that Canvas adds; empty if this is another's cartridge."""
        href = f"course_settings/{name}.xml"
        return self.xml(href) if self.find(href) else etree.Element("none")


def field(element: Element, name: str) -> str:
    return (element.findtext(f"{{*}}{name}") or "").strip()


def time_in(text: str) -> datetime | None:
    """Canvas writes UTC without saying so."""
    if not text:
        return None
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise InvalidInputError(f"“{text}” is not a date such as 2027-01-31T23:59:00.") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def points_in(text: str) -> float | None:
    with suppress(ValueError):
        points = float(text or 0)
        if math.isfinite(points) and points >= 0:
            return points or None
    raise InvalidInputError(f"“{text}” is not a number of points.")


def fields_of(element: Element) -> dict[str, str]:
    children = element.iterchildren("{*}*")
    return {etree.QName(child).localname: (child.text or "").strip() for child in children}


def state_of(fields: dict[str, str]) -> Visibility:
    """By the settings that Canvas writes alike for modules, files, pages and assignments."""
    said = {name: value.lower() for name, value in fields.items()}
    if said.get("workflow_state") in ("unpublished", "deleted") or said.get("available") == "false":
        return UNPUBLISHED
    if "true" in (said.get("hidden"), said.get("hide_from_students")):
        return HIDDEN
    return RESTRICTED if said.get("only_visible_to_overrides") == "true" else OPEN


def dates_of(fields: dict[str, str]) -> Visibility:
    opens = fields.get("unlock_at") or fields.get("delayed_post_at", "")
    return between(time_in(opens), time_in(fields.get("lock_at", "")))


def _folded(path: str) -> str:
    return unicodedata.normalize("NFC", posixpath.normpath(path.replace("\\", "/"))).casefold()
