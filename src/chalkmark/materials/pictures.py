"""Pictures of a PDF's pages, and of the part of a page that a passage takes up."""

import io
from functools import partial
from math import ceil

from chalkmark.core.confinement import confined
from chalkmark.core.errors import NotFoundError
from chalkmark.core.site import Site
from chalkmark.materials.blocks import Box
from chalkmark.materials.pdfium import picture_of
from chalkmark.materials.readers import suffix_of
from chalkmark.materials.tables import Document

MEDIA_TYPE = "image/webp"

_LONGEST_SIDE = 1800
_MARGIN = 0.012


def has_pictures(document: Document) -> bool:
    return suffix_of(document.name) == ".pdf"


def picture(site: Site, document: Document, page: int, boxes: list[Box] | None = None) -> bytes:
    """The whole page, or just enough of it to hold `boxes`."""
    if not (has_pictures(document) and document.file_key and 1 <= page <= document.pages):
        raise NotFoundError("There is no picture of that page.")
    draw = partial(picture_of, site.files.local_path(document.file_key), page, _LONGEST_SIDE)
    image = confined(draw, site.settings.reading_allowance())
    if boxes:
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        left, top = max(min(lefts) - _MARGIN, 0), max(min(tops) - _MARGIN, 0)
        right, bottom = min(max(rights) + _MARGIN, 1), min(max(bottoms) + _MARGIN, 1)
        width, height = image.size
        image = image.crop(
            (int(left * width), int(top * height), ceil(right * width), ceil(bottom * height))
        )
    encoded = io.BytesIO()
    image.save(encoded, "WEBP", quality=85, method=1)
    return encoded.getvalue()
