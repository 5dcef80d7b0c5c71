"""A reader for each format, chosen by the file's name. Each is imported only when it is needed."""

from dataclasses import replace
from importlib import import_module
from pathlib import PurePosixPath

from chalkmark.core.errors import InvalidInputError
from chalkmark.materials.blocks import Reading
from chalkmark.materials.markup import tidy
from chalkmark.materials.passages import Excerpt, cut
from chalkmark.materials.readers.job import ReadingJob

FORMATS = {
    ".pdf": "pdf",
    ".pptx": "powerpoint",
    ".docx": "word",
    **dict.fromkeys((".md", ".markdown", ".rmd", ".qmd"), "markdown"),
    **dict.fromkeys((".txt", ".text"), "text"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".tex", ".latex"), "latex"),
}
# Documents that a teacher surely meant to add, as opposed to the pictures that lie beside them.
SAVE_AS = {
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages"), ".docx or PDF"),
    **dict.fromkeys((".ppt", ".pps", ".ppsx", ".odp", ".key"), ".pptx or PDF"),
    **dict.fromkeys((".epub", ".djvu", ".ps", ".xps"), "PDF"),
}


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def is_litter(name: str) -> bool:
    """Hidden files, and what operating systems and Office leave lying about."""
    parts = name.replace("\\", "/").split("/")
    return any(part.startswith((".", "~$", "__MACOSX")) for part in parts if part.strip("."))


def is_document(name: str) -> bool:
    """Whether a file met in a folder or a zip should be read, or else reported as unreadable."""
    return suffix_of(name) in {*FORMATS, *SAVE_AS, ".zip"} and not is_litter(name)


def format_of(name: str) -> str:
    suffix = suffix_of(name)
    if suffix in SAVE_AS:
        raise InvalidInputError(f"{suffix} files cannot be read. Save it as {SAVE_AS[suffix]}.")
    if suffix not in FORMATS:
        raise InvalidInputError(
            f"{suffix or 'Such'} files are not supported. "
            "Use PDF, PPTX, DOCX, Markdown, text, HTML, LaTeX or zip."
        )
    return FORMATS[suffix]


def _true_suffix(data: bytes) -> str | None:
    if data.startswith(b"%PDF-"):
        return ".pdf"
    # A document that embeds one of the other kind names both parts.
    parts = {".docx": b"word/document.xml", ".pptx": b"ppt/presentation.xml"}
    found = [suffix for suffix, part in parts.items() if data.startswith(b"PK") and part in data]
    return found[0] if len(found) == 1 else None


def read(name: str, data: bytes, job: ReadingJob | None = None) -> Reading:
    """Raises a `ChalkmarkError` that names the cause if the file cannot be read."""
    kind, job = format_of(name), job or ReadingJob()
    if not data:
        raise InvalidInputError("The file is empty.")
    if (true := _true_suffix(data)) and FORMATS[true] != kind:
        raise InvalidInputError(f"This is really a {true} file. Rename it to end in {true}.")
    if kind in ("text", "markdown", "latex"):
        job.check_length(len(data))
    reader = getattr(import_module(f"{__name__}.{kind}"), f"read_{kind}")
    reading: Reading = reader(data, job) if kind == "pdf" else reader(data)
    job.check_pages(reading.pages)
    job.check_length(sum(len(block.text) for block in reading.blocks))
    blocks = (replace(block, text=tidy(block.text)) for block in reading.blocks)
    reading.blocks = [block for block in blocks if block.text.strip()]
    if not reading.blocks:
        raise InvalidInputError("No text was found in this file.")
    return reading


def read_and_cut(name: str, data: bytes, job: ReadingJob) -> tuple[Reading, list[Excerpt]]:
    reading = read(name, data, job)
    return reading, cut(reading.blocks)
