"""Small PDFs, written by placing lines of text on pages."""

import io
from contextlib import closing
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from chalkmark.materials.pdfium import Pdf

A4, SLIDE = (595, 842), (720, 405)


class Text(NamedTuple):
    """`x` and `y` are points from the top left to the start of the baseline."""

    words: str
    x: float
    y: float
    size: float = 11
    font: str = "Helvetica"


def heading(words, y=80, size=18):
    return Text(words, 60, y, size, "Helvetica-Bold")


def lines(text, x=60, y=120, size=11):
    return [Text(line, x, y + 1.25 * size * n, size) for n, line in enumerate(text.split("\n"))]


def pdf(*pages, size=A4, password=None):
    saved = io.BytesIO()
    canvas = Canvas(saved, size, invariant=True, encrypt=password)
    for page in pages:
        for text in page:
            canvas.setFont(text.font, text.size)
            canvas.drawString(text.x, size[1] - text.y, text.words)
        canvas.showPage()
    canvas.save()
    return saved.getvalue()


def scan_of(data):
    """The first page as a picture, with no text in it."""
    scanned = io.BytesIO()
    with closing(Pdf(data)) as original:
        original.picture(1, 1200).save(scanned, "PDF", resolution=100)
    return scanned.getvalue()
