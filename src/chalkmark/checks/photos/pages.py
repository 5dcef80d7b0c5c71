"""Photos and PDFs as upright pages of plain pixels, with nothing of the camera's left in them."""

import io
import warnings
from collections.abc import Sequence
from contextlib import closing
from functools import partial

import pi_heif
from PIL import Image, ImageOps

from chalkmark.checks.photos.settings import PhotoSettings
from chalkmark.core.confinement import confined
from chalkmark.core.errors import InvalidInputError, TooLargeError
from chalkmark.core.settings import MEGABYTE, Settings
from chalkmark.materials.pdfium import Pdf

pi_heif.register_heif_opener()

_FORMATS = ("JPEG", "PNG", "HEIF", "WEBP", "GIF", "BMP", "TIFF")
_LONGEST_SIDE = 3200
"""Enough for a few lines, cropped from a whole page, to be still sharp."""


def open_pages(files: Sequence[bytes], settings: Settings) -> list[Image.Image]:
    """Every page of `files`, in order. What a file is, is told from its content."""
    most = PhotoSettings.from_environment().max_photo_pages
    pages: list[Image.Image] = []
    for number, data in enumerate(files, start=1):
        name = "The file" if len(files) == 1 else f"File {number}"
        if not data:
            raise InvalidInputError(f"{name} is empty.")
        if len(data) > settings.max_photo_mb * MEGABYTE:
            raise TooLargeError(f"{name} is over the limit of {settings.max_photo_mb} MB.")
        work = partial(_pages, data, name, settings.max_photo_megapixels, most - len(pages))
        if (opened := confined(work, settings.reading_allowance())) is None:
            raise TooLargeError(f"One solution may have at most {most} photos or pages.")
        pages += opened
    if not pages:
        raise InvalidInputError("There is no photo to read.")
    return pages


def as_jpeg(page: Image.Image, longest_side: int = _LONGEST_SIDE) -> bytes:
    smaller = page.copy()
    smaller.thumbnail((longest_side, longest_side))
    smaller.save(output := io.BytesIO(), "JPEG", quality=90)
    return output.getvalue()


def _pages(data: bytes, name: str, megapixels: int, room: int) -> list[Image.Image] | None:
    """None if there are more than there is `room` for."""
    if b"%PDF-" not in data[:1024]:
        return [_photo(data, name, megapixels)] if room else None
    with closing(Pdf(data)) as pdf:
        numbers = range(1, pdf.pages + 1)
        return [pdf.picture(each, _LONGEST_SIDE) for each in numbers] if pdf.pages <= room else None


def _photo(data: bytes, name: str, megapixels: int) -> Image.Image:
    too_large = TooLargeError(f"{name} is over the limit of {megapixels} megapixels.")
    try:
        # Pillow warns of sizes that are judged here, and of broken EXIF that does no harm.
        with warnings.catch_warnings(action="ignore"):
            photo = Image.open(io.BytesIO(data), formats=_FORMATS)
            if photo.width * photo.height > megapixels * 1e6:
                raise too_large
            photo.draft(None, (_LONGEST_SIDE, _LONGEST_SIDE))
            upright = _with_alpha(ImageOps.exif_transpose(photo))
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise InvalidInputError(f"{name} is damaged, or not a JPEG, PNG, HEIC or PDF.") from error
    upright.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    # A new image has no EXIF, and transparency would otherwise turn black.
    paper = Image.new("RGB", upright.size, "white")
    paper.paste(upright, mask=upright)
    return paper


def _with_alpha(photo: Image.Image) -> Image.Image:
    if photo.mode.startswith("I"):  # A scanner's 16 bits, which converting would clip to white.
        photo = photo.convert("I").point(lambda level: level / 257)
    return photo.convert("RGBA")
