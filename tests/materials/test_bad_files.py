from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkmark.core.errors import ChalkmarkError
from chalkmark.materials.passages import LONGEST, cut
from chalkmark.materials.readers import read
from chalkmark.materials.readers.job import ReadingJob
from tests.materials.office_files import deck, saved, word_file
from tests.support.pdfs import heading, lines, pdf

PDF = pdf([heading("Tides"), *lines("The moon pulls on the sea.")])
WORD = word_file("The moon pulls on the sea.")
DECK = saved(deck(("Tides", "The moon pulls on the sea.")))
OLD_OFFICE = b"\xd0\xcf\x11\xe0" + bytes(600)
PIECES = st.sampled_from(
    [
        *"$ $$ * _ ` ``` # | - 1. > [ ]( ) { } & % \\ \\( \\) \\[ \\] \\\\ word É".split(),  # noqa: SIM905
        *r"\item \section \textbf \verb| \def\a \a \begin{frame} \end{frame}".split(),  # noqa: SIM905
        *r"\begin{tabular} \end{tabular} \begin{align} \begin{itemize} \frac \sqrt".split(),  # noqa: SIM905
        *"<p> <li> <table> <tr> <td> <h1> <math> <mfrac> <msub> <pre> </p> <!--".split(),  # noqa: SIM905
        *(" ", "\n", "\n\n", "\f", "\t"),
    ]
)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.pdf", b"", "empty"),
        ("a.md", b" \n\n", "No text"),
        ("a.pdf", pdf([]), "No text"),
        ("a.pdf", PDF[:300], "corrupt"),
        ("a.pdf", b"<html>Please sign in</html>", "not a PDF"),
        ("a.pdf", pdf(lines("Secret"), password="key"), "encrypted"),
        ("a.docx", WORD[:2000], "corrupt"),
        ("a.pptx", DECK[:2000], "corrupt"),
        ("a.docx", OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        ("a.pptx", OLD_OFFICE, "old format"),
        ("a.doc", OLD_OFFICE, "Save it as .docx"),
        ("a.txt", bytes(range(256)) * 9, "binary"),
        ("a.txt", PDF, "really a .pdf"),
        ("a.pdf", WORD, "really a .docx"),
        ("a.docx", DECK, "really a .pptx"),
        ("a.html", b"<div>" * 900 + b"Deep", "nested too deeply"),
        ("a.png", b"picture", "not supported"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_message_names_the_cause(name, data, cause):
    with pytest.raises(ChalkmarkError, match=cause):
        read(name, data)


def test_text_too_long_for_the_page_limit_is_refused():
    with pytest.raises(ChalkmarkError, match="limit of 2 pages"):
        read("a.md", b"word " * 4000, ReadingJob(most_pages=2))


@pytest.mark.parametrize("suffix", ["md", "txt", "html", "tex"])
@given(pieces=st.lists(PIECES, max_size=40))
def test_any_markup_is_read_or_refused_with_a_message(suffix, pieces):
    with suppress(ChalkmarkError):
        reading = read(f"a.{suffix}", "".join(pieces).encode())
        for excerpt in cut(reading.blocks):
            assert 1 <= excerpt.page <= reading.pages
            assert 0 < len(excerpt.text) <= LONGEST


@pytest.mark.parametrize(("name", "data"), [("a.pdf", PDF), ("a.pptx", DECK)], ids=["pdf", "pptx"])
@given(place=st.floats(0, 1), damage=st.binary(min_size=1, max_size=8))
def test_a_damaged_file_is_read_or_refused_with_a_message(name, data, place, damage):
    start = int(place * len(data))
    with suppress(ChalkmarkError):
        assert read(name, data[:start] + damage + data[start + len(damage) :]).blocks
