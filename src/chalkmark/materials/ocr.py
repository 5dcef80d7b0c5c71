"""Reading printed text from pictures, on this machine."""

import io
import os
import threading
import warnings
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image, ImageOps

from chalkmark.core.errors import InvalidInputError, TooLargeError
from chalkmark.core.settings import MEGABYTE

if TYPE_CHECKING:
    from rapidocr import RapidOCR

_one_at_a_time = threading.Lock()


@dataclass(frozen=True, slots=True)
class Sighting:
    """A piece of one line, placed in pixels from the top left."""

    text: str
    left: float
    top: float
    right: float
    bottom: float


def read_image(data: bytes, *, megabytes: float = 25, megapixels: float = 60) -> list[str]:
    """The lines of text in a photo or screenshot, from top to bottom."""
    if len(data) > megabytes * MEGABYTE:
        raise TooLargeError(f"The image is over the limit of {megabytes:g} MB.")
    rows: list[list[Sighting]] = []
    for seen in sorted(recognise(_opened(data, megapixels)), key=lambda s: s.top + s.bottom):
        if rows and (seen.top + seen.bottom) / 2 < rows[-1][0].bottom:
            rows[-1].append(seen)
        else:
            rows.append([seen])
    return [" ".join(seen.text for seen in sorted(row, key=lambda s: s.left)) for row in rows]


def recognise(image: Image.Image) -> list[Sighting]:
    with _one_at_a_time:
        result = _engine()(image.convert("RGB"))
    texts, corners = getattr(result, "txts", None), getattr(result, "boxes", None)
    if not texts or corners is None:
        return []
    return [_sighting(text, box) for text, box in zip(texts, corners, strict=True) if text.strip()]


def _sighting(text: str, corners: np.ndarray) -> Sighting:
    # The middles of the edges, so that a tilted line is no taller than a level one.
    top, bottom = corners[:2, 1].mean(), corners[2:, 1].mean()
    left, right = corners[:, 0].min(), corners[:, 0].max()
    return Sighting(text.strip(), float(left), float(top), float(right), float(bottom))


def _opened(data: bytes, megapixels: float) -> Image.Image:
    too_large = TooLargeError(f"The image is over the limit of {megapixels:g} megapixels.")
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data))
        if image.width * image.height > megapixels * 1e6:
            raise too_large
        image.thumbnail((2000, 2000))
        upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        raise InvalidInputError("The image is damaged, or not a PNG, JPEG or WebP.") from error
    # Transparency would turn black, and text that touches the edge would be missed.
    paper = Image.new("RGB", (upright.width + 32, upright.height + 32), "white")
    paper.paste(upright, (16, 16), upright)
    return paper


@cache
def _engine() -> "RapidOCR":
    from rapidocr import RapidOCR

    # The classifier that turns lines over does so to upright ones too, and they are lost.
    return RapidOCR(
        params={
            "Global.use_cls": False,
            "Global.log_level": "critical",
            "Rec.rec_batch_num": 1,
            "EngineConfig.onnxruntime.intra_op_num_threads": max(1, (os.cpu_count() or 1) // 2),
        }
    )
