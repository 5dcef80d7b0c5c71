"""Small Word and PowerPoint files."""

import io

import docx
import pptx


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def word_file(text):
    document = docx.Document()
    document.add_paragraph(text)
    return saved(document)


def deck(*slides):
    """Each slide is a title and its points."""
    presentation = pptx.Presentation()
    for title, *points in slides:
        slide = presentation.slides.add_slide(presentation.slide_layouts[1])
        slide.shapes.title.text = title
        slide.placeholders[1].text = "\n".join(points)
    return presentation
