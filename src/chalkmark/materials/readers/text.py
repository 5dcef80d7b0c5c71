"""Plain text: paragraphs, lists and headings as people type them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from chalkmark.core.errors import InvalidInputError
from chalkmark.core.text import decode
from chalkmark.materials.blocks import Block, Kind, Reading
from chalkmark.materials.markup import FORMULA, Span, to_markdown
from chalkmark.materials.readers.paging import paginate

_MARKER = re.compile(r"\s*(?:[-*•·–]|(?P<number>\d{1,3})[.)])\s+")
_BEFORE_MARKER = re.compile(r"\n(?=\s*(?:[-*•·–]|\d{1,3}[.)])\s)")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_UNDERLINE = re.compile(r"\s*(={3,}|-{3,})\s*")
_NAMED_PART = re.compile(r"(?i)(chapter|section|lecture|unit|week|part|lesson) \d+\b|#+ ")
_FEW_WORDS = re.compile(r"[\w'’,-]+(?::? [\w'’,&-]+){0,7}")
_PROSE = re.compile(r"(?s)[A-Z].{80,400}?[.?!]")


def text_of(data: bytes) -> str:
    text = _TERMINAL_COLOUR.sub("", decode(data))
    start = text[:4000]
    if len(re.findall(r"[\x00-\x08\x0e-\x1a\x1c-\x1f\ufffd]", start)) > len(start) / 25:
        raise InvalidInputError("This is not a text file: it holds binary data.")
    return text


def read_text(data: bytes) -> Reading:
    """Form feeds, if there are any, are the page breaks."""
    pages = text_of(data).rstrip().split("\f")
    if len(pages) == 1:
        return paginate(_blocks(pages[0]))
    numbered = enumerate(pages, 1)
    blocks = [replace(block, page=number) for number, page in numbered for block in _blocks(page)]
    return Reading(blocks, len(pages))


def _blocks(text: str) -> Iterator[Block]:
    for paragraph, following in pairwise([*re.split(r"\n\s*\n", text), ""]):
        lines = [line for line in paragraph.split("\n") if line.strip()]
        if len(lines) > 1 and _UNDERLINE.fullmatch(lines[1]):
            yield Block(Kind.HEADING, _words(lines[0]), level=1 if "=" in lines[1] else 2)
            lines = lines[2:]
        elif len(lines) == 1 and _is_heading(lines[0].strip(), following.strip()):
            yield Block(Kind.HEADING, _words(lines.pop().lstrip("# ")), level=2)
        for part in _BEFORE_MARKER.split("\n".join(lines)):
            if marker := _MARKER.match(part):
                number = f"{marker['number']}. " if marker["number"] else ""
                yield Block(Kind.ITEM, number + _words(part[marker.end() :]))
            elif part:
                yield Block(Kind.PARAGRAPH, _words(part))


def _is_heading(line: str, following: str) -> bool:
    shouted = line.isupper() and re.search(r"[^\W\d]{4}", line) and "=" not in line
    opens_prose = line[0].isupper() and _FEW_WORDS.fullmatch(line) and _PROSE.match(following)
    stands_out = shouted or opens_prose or _NAMED_PART.match(line)
    return len(line) < 80 and line[-1] not in ".,;" and bool(stands_out)


def _words(text: str) -> str:
    parts = re.split(f"({FORMULA.pattern})", re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", text))
    return to_markdown(Span(part, verbatim=bool(index % 2)) for index, part in enumerate(parts))
