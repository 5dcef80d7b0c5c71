import pytest

from chalkmark.core.errors import ChalkmarkError
from chalkmark.materials.blocks import Kind
from chalkmark.materials.markup import tidy
from chalkmark.materials.readers import read
from chalkmark.materials.readers.job import ReadingJob
from chalkmark.materials.readers.pdf.formulas import with_signs_joined
from tests.support.pdfs import SLIDE, Text, heading, lines, pdf, scan_of

RIVERS = """A river wears its bed away and carries
the pieces with it down to the sea, where
they settle in layers on the floor."""
GLACIERS = """A glacier moves far more slowly, but it
grinds the rock beneath it to a powder
and leaves a valley with steep sides."""


def shown(data):
    return [(block.page, block.markdown) for block in read("notes.pdf", data).blocks]


def unwrapped(text):
    return " ".join(text.split())


def test_headings_paragraphs_and_pages_are_kept():
    data = pdf(
        [heading("Erosion", size=22), heading("Rivers", y=120, size=15), *lines(RIVERS, y=150)],
        [heading("Glaciers", y=120, size=15), *lines(GLACIERS, y=150)],
    )
    assert shown(data) == [
        (1, "# Erosion"),
        (1, "## Rivers"),
        (1, unwrapped(RIVERS)),
        (2, "## Glaciers"),
        (2, unwrapped(GLACIERS)),
    ]


def test_two_columns_are_read_in_turn_even_if_drawn_row_by_row():
    rows = zip(lines(RIVERS), lines(GLACIERS, x=320), strict=True)
    data = pdf([heading("Erosion"), *(text for row in rows for text in row)])
    assert [text for _, text in shown(data)] == [
        "# Erosion",
        unwrapped(RIVERS),
        unwrapped(GLACIERS),
    ]


def test_running_headers_and_page_numbers_are_dropped():
    bodies = [f"{agent} shapes the land in its own way." for agent in ("Wind", "Ice", "Rain")]
    pages = (
        [Text("Geography 101", 60, 30, 9), *lines(body, y=200), Text(str(n), 300, 820, 9)]
        for n, body in enumerate(bodies, 1)
    )
    assert shown(pdf(*pages)) == list(enumerate(bodies, 1))


def test_a_slide_built_up_in_steps_is_kept_once_when_finished():
    points = ["• Water freezes in cracks", "• The ice expands", "• The rock splits apart"]
    steps = [
        [heading("Frost", y=50, size=26), *lines("\n".join(points[:shown]), size=16)]
        for shown in (1, 2, 3)
    ]
    reading = read("slides.pdf", pdf(*steps, size=SLIDE))
    assert [block.text for block in reading.blocks] == ["Frost", *(p[2:] for p in points)]
    assert {block.page for block in reading.blocks} == {3}
    assert (reading.pages, reading.empty_pages) == (3, [])


def test_a_label_level_with_a_slides_title_is_not_part_of_it():
    slide = [
        heading("Frost damage", 50, 30),
        Text("thin ice", 560, 50, 12),
        *lines(RIVERS, size=16),
    ]
    assert shown(pdf(slide, size=SLIDE))[0] == (1, "# Frost damage")


def test_a_word_broken_at_a_line_end_is_whole_but_a_compound_keeps_its_hyphen():
    text = "The stream lays down its sedi-\nment in a long and fan-\nshaped pattern."
    assert shown(pdf(lines(text))) == [
        (1, "The stream lays down its sediment in a long and fan-shaped pattern.")
    ]


def test_a_table_keeps_its_cells_but_captions_side_by_side_are_sentences():
    grid = [*lines("Rock\nGranite\nChalk"), *lines("Hardness\n7\n1", x=300)]
    assert shown(pdf(grid)) == [
        (1, "| Rock | Hardness |\n| --- | --- |\n| Granite | 7 |\n| Chalk | 1 |")
    ]
    captions = [*lines("A young river\ncuts down."), *lines("An old river\nwinds about.", x=300)]
    assert shown(pdf(captions)) == [(1, "A young river cuts down. An old river winds about.")]


def test_a_raised_power_becomes_a_formula():
    power = [Text("The area of the square is x", 60, 120), Text("2", 191, 116, 7)]
    assert shown(pdf(power)) == [(1, "The area of the square is $x^{2}$")]


def test_a_stacked_formula_is_marked_as_garbled_and_not_typeset():
    total = [
        Text("y =", 200, 200),
        Text("∑", 222, 202, 16, "Symbol"),
        Text("n", 226, 187, 7),
        Text("i=1", 222, 212, 7),
        Text("α", 238, 200, 11, "Symbol"),
    ]
    prose, formula = read("sum.pdf", pdf([*lines(RIVERS), *total])).blocks
    assert (prose.garbled, formula.garbled) == (False, True)
    assert "$" not in formula.text


def test_signs_drawn_in_pieces_are_joined():
    assert tidy(with_signs_joined("x \u0338= 0, x ↦−→ y, a ←- b")) == "x ≠ 0, x ↦ y, a ← b"


def test_boxes_say_where_each_row_is():
    [block] = read("notes.pdf", pdf(lines(RIVERS, x=119, y=421))).blocks
    assert len(block.boxes) == 3
    assert block.boxes[0].left == pytest.approx(0.2, abs=0.005)
    assert block.boxes[0].top < 0.5 < block.boxes[0].bottom


def test_a_scan_is_read_by_ocr():
    reading = read("scan.pdf", scan_of(pdf(lines(RIVERS, y=40, size=14), size=(400, 120))))
    assert reading.scanned_pages == [1]
    assert [(b.kind, b.text) for b in reading.blocks] == [(Kind.PARAGRAPH, unwrapped(RIVERS))]


def test_pages_without_text_are_reported():
    assert read("notes.pdf", pdf(lines(RIVERS), [], lines(GLACIERS))).empty_pages == [2]


def test_too_many_pages_are_refused_before_any_is_read():
    job = ReadingJob(most_pages=2, progress=lambda *_: pytest.fail("A page was read."))
    with pytest.raises(ChalkmarkError, match="3 pages, over the limit of 2"):
        read("notes.pdf", pdf(*[lines(RIVERS)] * 3), job)
