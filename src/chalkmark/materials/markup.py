"""Between styled text and the inline Markdown that blocks hold."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby

FORMULA = re.compile(r"(?<!\\)(?:\$\$[^$]+\$\$|\$(?=\S)[^$]+(?<=[^\s\\])\$(?!\d))")

_SPECIAL = re.compile(
    r"[`$]|\\(?![^\W_]|\s)|<(?=[A-Za-z/!?])|\](?=\()|&(?=#?\w+;)"
    r"|(?<=\S)\*|\*(?=\S)|(?<![^\W_])_|_(?![^\W_])"
)
_LITERAL = re.compile(rf"({FORMULA.pattern}|(?<!\\)`[^`]+`)")
_MARK = re.compile(r"\\([^\w\s]|_)|(?<=\S)\*+|\*+(?=\S)")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ufffe\ud800-\udfff]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")


@dataclass(frozen=True, slots=True)
class Span:
    """A run of text in one style. `verbatim` text, such as a formula, is already Markdown."""

    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    verbatim: bool = False


def formula(latex: str, display: bool = False) -> Span:
    latex = " ".join(latex.replace(r"\$", r"\char36 ").replace("$", "").split())
    mark = "$$" if display else "$"
    return Span(f"{mark}{latex}{mark}" if latex else "", verbatim=True)


def scripted(text: str, raised: bool) -> Span:
    """A superscript or subscript. Ordinal endings and whole phrases stay ordinary text."""
    if text in ("st", "nd", "rd", "th") or not re.fullmatch(r"[\w+−–-]{1,6}", text):
        return Span(text)
    return formula(f"{'^' if raised else '_'}{{{text.replace('–', '-').replace('_', '')}}}")


def is_displayed(markdown: str) -> bool:
    """Whether it is one displayed formula and nothing else."""
    return markdown.startswith("$$") and bool(FORMULA.fullmatch(markdown))


def to_markdown(spans: Iterable[Span]) -> str:
    """The spans on one line. Text that merely looks like Markdown is escaped."""
    styled: list[Span] = []
    for span in spans:
        # A space takes the style before it, so that a bold phrase stays one phrase.
        styled.append(replace(styled[-1], text=" ") if styled and span.text.isspace() else span)
    runs = groupby((span for span in styled if span.text), lambda span: replace(span, text=""))
    text = "".join(_styled(style, [span.text for span in run]) for style, run in runs)
    return re.sub(r"^(?=#+ |>|[-+] |~~~)", r"\\", " ".join(text.split()))


def escape(text: str) -> str:
    return _SPECIAL.sub(lambda match: "\\" + match[0], text)


def plain(markdown: str) -> str:
    """Inline Markdown without its emphasis and escapes. Formulas keep their dollar signs."""
    parts = _LITERAL.split(markdown)
    return "".join(
        part.strip("`") if index % 2 else _MARK.sub(lambda match: match[1] or "", part)
        for index, part in enumerate(parts)
    )


def unstressed(markdown: str) -> str:
    """Inline Markdown without its emphasis, as a heading needs none."""
    parts = _LITERAL.split(markdown)
    return "".join(
        part if index % 2 else _MARK.sub(lambda match: match[0] if match[1] else "", part)
        for index, part in enumerate(parts)
    )


def tidy(text: str) -> str:
    """Without ligatures and invisible characters, which would hide a word from search."""
    text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def table(rows: Iterable[Iterable[str]]) -> str:
    """A Markdown table whose header is the first row; empty if no cell has text."""
    cells = [[re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in row] for row in rows]
    cells = [row for row in cells if any(row)]
    if not cells:
        return ""
    width = max(map(len, cells))
    cells.insert(1, ["---"] * width)
    return "\n".join(f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in cells)


def _styled(style: Span, texts: list[str]) -> str:
    # Two formulas that touched would read as the start of a displayed one.
    text = (" " if style.verbatim else "").join(texts)
    core = text.strip()
    if style.verbatim or not core:
        return text
    before, _, after = text.partition(core)
    if style.code and "`" not in core:
        return f"{before}`{core}`{after}"
    mark = "*" * (2 * style.bold + style.italic) if re.search(r"\w", core) else ""
    return f"{before}{mark}{escape(core)}{mark}{after}"
