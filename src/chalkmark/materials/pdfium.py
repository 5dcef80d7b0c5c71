"""The one way into PDFium, which crashes if two threads are inside it at once."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PIL import Image
from pypdfium2 import PdfDocument, PdfiumError, PdfPage, raw

from chalkmark.core.errors import InvalidInputError

_lock = threading.RLock()


class Pdf:
    """Holds the lock a page at a time, so that a long book does not keep readers waiting."""

    def __init__(self, source: bytes | Path) -> None:
        with _lock:
            try:
                self._document = PdfDocument(source)
            except PdfiumError as error:
                if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                    cause = "is encrypted with a password. Save a copy without one"
                else:
                    cause = "is corrupt or incomplete, or is not a PDF. Export it again"
                raise InvalidInputError(f"This PDF {cause}.") from error
            self.pages = len(self._document)

    def close(self) -> None:
        with _lock:
            self._document.close()

    @contextmanager
    def page(self, number: int) -> Iterator[PdfPage]:
        with _lock:
            try:
                with closing(self._document[number - 1]) as page:
                    yield page
            except PdfiumError as error:
                raise InvalidInputError(f"Page {number} of this PDF is corrupt.") from error

    def picture(self, number: int, longest_side: int) -> Image.Image:
        with self.page(number) as page:
            scale = longest_side / max(*page.get_size(), 1)
            with closing(page.render(scale=scale)) as bitmap:
                image: Image.Image = bitmap.to_pil().convert("RGB")
                return image


def picture_of(source: Path, number: int, longest_side: int) -> Image.Image:
    with closing(Pdf(source)) as pdf:
        return pdf.picture(number, longest_side)
