"""What Word and PowerPoint files share: a zip of XML parts, opened with care."""

import io
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from zipfile import BadZipFile, ZipFile

from lxml.etree import XMLSyntaxError, _Element

from chalkmark.core.errors import InvalidInputError, TooLargeError
from chalkmark.core.settings import MEGABYTE
from chalkmark.materials.blocks import Block, Kind
from chalkmark.materials.markup import Span, formula
from chalkmark.materials.readers.equations import OMML, from_omml
from chalkmark.materials.readers.exhaustion import raise_if_out_of_memory

_OLD_CONTAINER = b"\xd0\xcf\x11\xe0"
# A parsed tree takes about ten times the room of its XML, and every other part is held whole.
_MOST_XML_MB = 100
_MOST_UNPACKED_MB = 600
_FIXED_WIDTH = ("courier", "consolas", "menlo", "monaco", " mono", "lucida console", "source code")


@contextmanager
def opening(data: bytes, program: str) -> Iterator[io.BytesIO]:
    """The package to parse. Whatever goes wrong with it inside the block is named for the user."""
    if data.startswith(_OLD_CONTAINER):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InvalidInputError(
                f"This {program} file is encrypted with a password. Save a copy without one."
            )
        raise InvalidInputError(f"This is in {program}'s old format. Save it in the current one.")
    try:
        _check_size(data)
        yield io.BytesIO(data)
    except (
        *(BadZipFile, zlib.error, EOFError, RuntimeError),
        *(XMLSyntaxError, LookupError, ValueError, AttributeError, TypeError),
    ) as error:
        raise_if_out_of_memory(error)
        raise InvalidInputError(
            f"This file is corrupt or incomplete, or is not a {program} file. Save it again."
        ) from error


def equation(element: _Element) -> Span | None:
    if element.tag == f"{OMML}oMathPara":
        return formula(r" \quad ".join(map(from_omml, element.iter(f"{OMML}oMath"))), display=True)
    return formula(from_omml(element)) if element.tag == f"{OMML}oMath" else None


def listing(spans: list[Span]) -> str:
    """The paragraph as a line of code, if that is how all of it is set."""
    is_code = all(span.code for span in spans if span.text.strip())
    return "".join(span.text for span in spans).rstrip() if is_code else ""


def with_listings_joined(blocks: Iterable[Block]) -> Iterator[Block]:
    written = (block for block in blocks if block.text.strip())
    for (kind, page), run in groupby(written, lambda block: (block.kind, block.page)):
        if kind is Kind.CODE:
            yield Block(kind, "\n".join(block.text for block in run), page)
        else:
            yield from run


def is_fixed_width(font: str | None) -> bool:
    return any(name in (font or "").lower() for name in _FIXED_WIDTH)


def _check_size(data: bytes) -> None:
    with ZipFile(io.BytesIO(data)) as package:
        parts = package.infolist()
    xml = sum(part.file_size for part in parts if part.filename.endswith((".xml", ".rels")))
    total = sum(part.file_size for part in parts)
    for size, limit in ((xml, _MOST_XML_MB), (total, _MOST_UNPACKED_MB)):
        if size > limit * MEGABYTE:
            raise TooLargeError(f"Unpacked, this file is too large: over the limit of {limit} MB.")
