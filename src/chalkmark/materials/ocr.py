"""Reading printed text from pictures, on this machine."""

import os
import threading
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

if TYPE_CHECKING:
    from rapidocr import RapidOCR

_TALLEST = 3
_one_at_a_time = threading.Lock()


@dataclass(frozen=True, slots=True)
class Sighting:
    """A piece of one line, placed in pixels from the top left."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    confidence: float = 1.0


def recognise(image: Image.Image) -> list[Sighting]:
    with _one_at_a_time:
        result = _engine()(_widened(image.convert("RGB")))
    texts, corners = getattr(result, "txts", None), getattr(result, "boxes", None)
    if not texts or corners is None:
        return []
    found = zip(texts, corners, getattr(result, "scores", ()), strict=True)
    return [_sighting(text, box, score) for text, box, score in found if text.strip()]


def _widened(image: Image.Image) -> Image.Image:
    """The engine enlarges a picture to a set width, so a tall sliver would take gigabytes."""
    paper = Image.new("RGB", (max(image.width, image.height // _TALLEST), image.height), "white")
    paper.paste(image)
    return paper


def _sighting(text: str, corners: np.ndarray, score: float) -> Sighting:
    # The middles of the edges, so that a tilted line is no taller than a level one.
    top, bottom = corners[:2, 1].mean(), corners[2:, 1].mean()
    left, right = corners[:, 0].min(), corners[:, 0].max()
    return Sighting(text.strip(), float(left), float(top), float(right), float(bottom), score)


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
