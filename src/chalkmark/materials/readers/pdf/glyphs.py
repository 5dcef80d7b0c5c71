"""The characters of a page, each with its place and font, turned so that the text is level."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache

from pypdfium2 import PdfPage, PdfTextPage, raw

_BOLD = re.compile(r"(?i)bold|black|heavy|demi|-medi|cm\w*bx|cmb\d|sf[bs]x|-bd|PalladioL-Bol")
_ITALIC = re.compile(r"(?i)ital|obli|-it\b|cm\w*(ti|sl|ssi)\d|sf(ti|sl|si)\d")
_FIXED = re.compile(r"(?i)mono(?!type)|cour|consol|menlo|typewriter|cm\w*tt\d|sftt|MonL|txtt")
_MATHS = re.compile(r"(?i)math|cm(mi|b?sy|ex)|ms[ab]m|dsrom|rsfs|eu[fs]m|[tp]x(mi|sy|ex)|^symbol")
_HUGE = re.compile(r"(?i)cmex|extension|[tp]xex")
# TeX's fonts often come with no map to Unicode, and their signs are then read as letters.
_TEX_CODES = (
    (
        "cmb?sy|MathSymbols",
        dict(zip("0123456789;>fghijkpr", "′∞∈∋△▽\u0338↦∀∃∅⊤{}⟨⟩|‖√∇", strict=True)),
    ),
    ("cmmi|MathItalic", {"`": "ℓ", "@": "∂", "\x0f": "ϵ", '"': "ε", "'": "φ", "~": "\u20d7"}),
    ("msam", {"6": "≤", ">": "≥"}),
    (_HUGE.pattern.removeprefix("(?i)"), dict(zip("PXQYRZ", "∑∑∏∏∫∫", strict=True))),
    ("dingbats|wingdings", dict.fromkeys("lnopqrsuv§Øü", "•")),
)
_HYPHENS = "\x02\ufffe"


@dataclass(frozen=True, slots=True)
class Font:
    bold: bool
    italic: bool
    fixed: bool
    maths: bool
    # Tall brackets and big operators, whose character codes mean nothing.
    huge: bool
    capitals: str
    meanings: Mapping[str, str] = field(compare=False)


@dataclass(slots=True)
class Glyph:
    """`in_figure` marks text of an embedded drawing, such as the labels of a plot."""

    char: str
    font: Font
    size: float
    left: float
    top: float
    right: float
    bottom: float
    baseline: float
    after_space: bool
    in_figure: bool


@dataclass(frozen=True, slots=True)
class _Style:
    font: Font
    size: float
    turns: int | None
    in_figure: bool


def glyphs_of(page: PdfPage) -> tuple[list[Glyph], int]:
    """The glyphs in the order drawn, and the quarter turns clockwise that made them level."""
    with closing(page.get_textpage()) as text:
        chars = list(_styled_chars(page, text))
        directions = Counter(style.turns for _, _, style, _ in chars if style.turns is not None)
        turns = directions.most_common(1)[0][0] if directions else page.get_rotation() // 90
        a, b, c, d, e, f = _levelling(page, turns)
        left, right, bottom, top, x, y = (ctypes.c_double() for _ in range(6))
        glyphs = []
        for index, char, style, after_space in chars:
            if style.turns != turns:
                continue
            raw.FPDFText_GetCharBox(text.raw, index, left, right, bottom, top)
            raw.FPDFText_GetCharOrigin(text.raw, index, x, y)
            x0, x1 = a * left.value + c * top.value + e, a * right.value + c * bottom.value + e
            y0, y1 = b * left.value + d * top.value + f, b * right.value + d * bottom.value + f
            box = min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)
            baseline = b * x.value + d * y.value + f
            glyphs.append(
                Glyph(char, style.font, style.size, *box, baseline, after_space, style.in_figure)
            )
    return glyphs, (turns - page.get_rotation() // 90) % 4


def _levelling(page: PdfPage, turns: int) -> tuple[float, ...]:
    """The matrix from PDF coordinates to points from the top left of the turned page."""
    left, bottom, right, top = page.get_bbox()
    return (
        (1, 0, 0, -1, -left, top),
        (0, 1, 1, 0, -bottom, -left),
        (-1, 0, 0, 1, right, -bottom),
        (0, -1, -1, 0, top, right),
    )[turns]


def _styled_chars(page: PdfPage, text: PdfTextPage) -> Iterator[tuple[int, str, _Style, bool]]:
    objects = range(raw.FPDFPage_CountObjects(page.raw))
    outermost = {_address(raw.FPDFPage_GetObject(page.raw, index)) for index in objects}
    styles: dict[bytes, _Style] = {}
    after_space, high_half = False, 0
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(text.raw, index)
        if 0xD800 <= code < 0xDC00:
            high_half = code - 0xD800
            continue
        if 0xDC00 <= code < 0xE000:
            code = 0x10000 + (high_half << 10) + code - 0xDC00
        char = chr(code) if code <= 0x10FFFF else "\ufffd"
        if char in " \xa0\r\n\t":
            after_space = after_space or char not in "\r\n"
            continue
        owner = _address(raw.FPDFText_GetTextObject(text.raw, index))
        if owner not in styles:
            styles[owner] = _style(text, index, in_figure=owner not in outermost)
        char = "-" if char in _HYPHENS else styles[owner].font.meanings.get(char, char)
        yield index, char, styles[owner], after_space
        after_space = False


def _address(pointer: ctypes.c_void_p) -> bytes:
    return bytes(pointer)


def _style(text: PdfTextPage, index: int, in_figure: bool) -> _Style:
    name, flags, matrix = ctypes.create_string_buffer(256), ctypes.c_int(), raw.FS_MATRIX()
    raw.FPDFText_GetFontInfo(text.raw, index, name, len(name), flags)
    raw.FPDFText_GetMatrix(text.raw, index, matrix)
    size = abs(raw.FPDFText_GetFontSize(text.raw, index)) * math.hypot(matrix.c, matrix.d)
    quarters = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
    turns = round(quarters) % 4 if abs(quarters - round(quarters)) < 0.1 else None
    return _Style(_font(name.value.decode("latin-1")), max(size, 1), turns, in_figure)


@lru_cache(1024)
def _font(name: str) -> Font:
    name = name.rpartition("+")[2]
    capitals = ""
    if re.search("(?i)cmb?sy|rsfs|MathSymbols", name):
        capitals = r"\mathcal"
    elif re.search("(?i)msbm|dsrom|bbm|blackboard", name):
        capitals = r"\mathbb"
    meanings = next(
        (codes for font, codes in _TEX_CODES if re.search(font, name, re.IGNORECASE)), {}
    )
    bold, italic, fixed, maths, huge = (
        bool(pattern.search(name)) for pattern in (_BOLD, _ITALIC, _FIXED, _MATHS, _HUGE)
    )
    return Font(bold, italic, fixed, maths or bool(capitals), huge, capitals, meanings)
