import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from chalkmark.materials.readers import read
from tests.materials.office_files import deck, saved


def shown(name, document):
    return [(block.page, block.markdown) for block in read(name, saved(document)).blocks]


def test_word_keeps_headings_emphasis_lists_tables_and_page_breaks():
    document = docx.Document()
    document.add_heading("Cells", 1)
    paragraph = document.add_paragraph("The ")
    paragraph.add_run("nucleus").bold = True
    paragraph.add_run(" costs $5 to stain.")
    document.add_paragraph("Fix the sample", style="List Number")
    document.add_paragraph("Add the dye", style="List Number")
    document.add_page_break()
    document.add_heading("Sizes", 2)
    cells = [cell for row in document.add_table(2, 2).rows for cell in row.cells]
    for cell, text in zip(cells, ["Cell", "Microns", "Yeast", "4"], strict=True):
        cell.text = text
    assert shown("cells.docx", document) == [
        (1, "# Cells"),
        (1, r"The **nucleus** costs \$5 to stain."),
        (1, "1. Fix the sample"),
        (1, "2. Add the dye"),
        (2, "## Sizes"),
        (2, "| Cell | Microns |\n| --- | --- |\n| Yeast | 4 |"),
    ]


def test_word_equations_become_latex():
    run = "<m:r><m:t>{}</m:t></m:r>".format
    square = f"<m:sSup><m:e>{run('x')}</m:e><m:sup>{run('2')}</m:sup></m:sSup>"
    half = f"<m:f><m:num>{square}</m:num><m:den>{run('2')}</m:den></m:f>"
    document = docx.Document()
    paragraph = document.add_paragraph("The area is ")
    paragraph._p.append(parse_xml(f"<m:oMath {nsdecls('m')}>{half}</m:oMath>"))
    assert shown("area.docx", document) == [(1, r"The area is $\frac{x^{2}}{2}$")]


def test_word_leaves_out_hidden_and_deleted_text():
    document = docx.Document()
    paragraph = document.add_paragraph("What is 6 times 7?")
    paragraph.add_run(" 42").font.hidden = True
    paragraph._p.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:t>Hint</w:t></w:r></w:del>"))
    assert shown("quiz.docx", document) == [(1, "What is 6 times 7?")]


def test_powerpoint_keeps_notes_and_drops_build_ups_and_hidden_slides():
    slides = deck(
        ("Mitosis", "Chromosomes condense"),
        ("Mitosis", "Chromosomes condense", "The cell divides"),
        ("Answers", "Four stages"),
        ("",),
        ("Meiosis", "Makes gametes"),
    )
    slides.slides[2].element.set("show", "0")
    slides.slides[4].notes_slide.notes_text_frame.text = "Compare the two."
    assert shown("cells.pptx", slides) == [
        (2, "## Mitosis"),
        (2, "- Chromosomes condense"),
        (2, "- The cell divides"),
        (5, "## Meiosis"),
        (5, "- Makes gametes"),
        (5, "> Compare the two."),
    ]
    assert read("cells.pptx", saved(slides)).empty_pages == [3, 4]
