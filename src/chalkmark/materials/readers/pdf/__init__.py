"""PDFs: glyphs become lines, lines become columns of rows, and rows become blocks."""

from contextlib import closing, suppress
from dataclasses import replace

from pypdfium2 import PdfPage, raw

from chalkmark.core.errors import InvalidInputError
from chalkmark.materials.blocks import Block, Kind, Reading
from chalkmark.materials.markup import unstressed
from chalkmark.materials.ocr import recognise
from chalkmark.materials.pdfium import Pdf
from chalkmark.materials.readers.job import ReadingJob
from chalkmark.materials.readers.pdf.formulas import UNREADABLE
from chalkmark.materials.readers.pdf.furniture import remove_furniture
from chalkmark.materials.readers.pdf.glyphs import glyphs_of
from chalkmark.materials.readers.pdf.headings import heading_levels
from chalkmark.materials.readers.pdf.lines import (
    Line,
    Sheet,
    scanned_lines,
    typeset_lines,
    usual_size,
)
from chalkmark.materials.readers.pdf.paragraphs import Layout
from chalkmark.materials.readers.slides import without_build_ups

_OCR_PIXELS = 1600
_STAMP_CHARACTERS = 100
_OUTLINED_LETTERS = 200


def read_pdf(data: bytes, job: ReadingJob) -> Reading:
    sheets = []
    with closing(Pdf(data)) as pdf:
        job.check_pages(pdf.pages)
        for number in range(1, pdf.pages + 1):
            # A corrupt page is reported as one with no text, and the rest are still read.
            with suppress(InvalidInputError):
                sheets.append(_sheet(pdf, number))
            job.progress(number, pdf.pages)
    blocks = _blocks(sheets) if sheets else []
    empty = sorted(set(range(1, pdf.pages + 1)) - {block.page for block in blocks})
    scanned = [sheet.number for sheet in sheets if sheet.scanned]
    return Reading(without_build_ups(blocks), pdf.pages, empty, scanned)


def _sheet(pdf: Pdf, number: int) -> Sheet:
    with pdf.page(number) as page:
        glyphs, turns = glyphs_of(page)
        width, height = (max(side, 1) for side in page.get_size())
        readable = sum(not UNREADABLE.match(glyph.char) for glyph in glyphs)
        unmapped = readable < len(glyphs) / 2
        pictured = readable < _STAMP_CHARACTERS and _is_picture(page, has_text=readable > 10)
    across, down = (height, width) if turns % 2 else (width, height)
    shown = [g for g in glyphs if g.right > 0 and g.left < across and 0 < g.baseline < down]
    lines = [] if unmapped else typeset_lines(shown)
    if unmapped or pictured:
        scale = max(width, height) / _OCR_PIXELS
        seen = scanned_lines(recognise(pdf.picture(number, _OCR_PIXELS)), scale)
        if _length(seen) > 2 * _length(lines):
            return Sheet(number, width, height, seen, scanned=True)
    return Sheet(number, across, down, lines, turns)


def _is_picture(page: PdfPage, has_text: bool) -> bool:
    """Whether the page may be a scan, perhaps with a stamp on it, or text drawn as outlines."""
    paths = 0
    for part in page.get_objects(max_depth=3):
        paths += part.type == raw.FPDF_PAGEOBJ_PATH
        if part.type == raw.FPDF_PAGEOBJ_IMAGE:
            left, bottom, right, top = part.get_bounds()
            share = (right - left) * (top - bottom) / max(page.get_width() * page.get_height(), 1)
            if share > 0.7 or not has_text:
                return True
    return paths > _OUTLINED_LETTERS and not has_text


def _length(lines: list[Line]) -> int:
    return sum(len(line.text) for line in lines)


def _blocks(sheets: list[Sheet]) -> list[Block]:
    typeset = [sheet for sheet in sheets if not sheet.scanned and sheet.lines]
    body_size = usual_size(line for sheet in typeset or sheets for line in sheet.lines)
    for sheet in sheets:
        if sheet.scanned:
            # Sizes guessed by OCR can be compared only within their own page.
            scale = body_size / usual_size(sheet.lines)
            for line in sheet.lines:
                line.size *= scale
    remove_furniture(sheets, body_size)
    layout = Layout(sheets)
    pages = [(sheet, layout.paragraphs(sheet)) for sheet in sheets]
    blocks = []
    for (sheet, paragraphs), levels in zip(pages, heading_levels(pages, body_size), strict=True):
        for paragraph, level in zip(paragraphs, levels, strict=True):
            block = layout.block(paragraph, sheet)
            if level:
                block = replace(block, kind=Kind.HEADING, level=level, text=unstressed(block.text))
            if block.text.strip():
                blocks.append(block)
    return blocks
