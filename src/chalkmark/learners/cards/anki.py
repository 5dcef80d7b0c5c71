"""A deck as the text file that Anki imports. Importing it again updates the same notes."""

import csv
import html
import io
import re
from collections.abc import Iterable

from markdown_it import MarkdownIt

from chalkmark.concepts.course_map import CourseMap
from chalkmark.learners.cards.deck import visible_page
from chalkmark.learners.tables import Card
from chalkmark.materials.markup import FORMULA

_MARKDOWN = MarkdownIt("js-default").disable("image")
_MARK = "\ue000"
_TIMES = re.compile(r"(?<=[\w)])\*(?=[\w(])")


def anki_file(title: str, cards: Iterable[Card], seen: CourseMap) -> str:
    file = io.StringIO()
    file.write(
        "#separator:tab\n#html:true\n#notetype:Basic\n"
        f"#deck:{' '.join(title.split())}\n#guid column:1\n#tags column:4\n"
    )
    writer = csv.writer(file, delimiter="\t", lineterminator="\n")
    for card in cards:
        back = _html(card.back)
        if page := visible_page(card, seen.document_ids):
            back += f"<p><small>{html.escape(page['file'])}, p. {page['page']}</small></p>"
        concept_id = seen.resolve(card.concept_id or "")
        topic = "_".join(seen.concepts[concept_id].name.split()) if concept_id else ""
        writer.writerow([f"chalkmark-{card.id}", _html(card.front), back, f"chalkmark {topic}"])
    return file.getvalue()


def _html(markdown: str) -> str:
    """Formulas are kept from the Markdown parser, and given MathJax's delimiters."""
    markdown = markdown.replace(_MARK, "")
    formulas = (match[0] for match in FORMULA.finditer(markdown))
    text = _TIMES.sub(f"{_MARK}times", FORMULA.sub(f"{_MARK}formula", markdown))
    page: str = _MARKDOWN.render(text)
    page = re.sub(f"{_MARK}formula", lambda _: _mathjax(next(formulas)), page)
    return page.replace(f"{_MARK}times", "*").strip()


def _mathjax(formula: str) -> str:
    latex = html.escape(formula.strip("$"), quote=False)
    return rf"\[{latex}\]" if formula.startswith("$$") else rf"\({latex}\)"
