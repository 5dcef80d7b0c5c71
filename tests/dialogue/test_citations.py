import pytest

from chalkmark.dialogue.citations import Basis, CitationGuard, Footnotes
from chalkmark.dialogue.guards import Action, Sentence
from tests.dialogue.counting import SOURCES


def review(text):
    return CitationGuard(SOURCES, "What is on page 20?").review(Sentence(text, "", by_model=True))


@pytest.mark.parametrize(
    ("written", "mended"),
    [
        ("It falls [S9].", "It falls."),
        ("It falls [S0]. ", "It falls. "),
        ("It falls [S2, S9, S1].", "It falls [S2][S1]."),
        ("It falls (Source 2).", "It falls [S2]."),
        ("It falls [s2].", "It falls [S2]."),
        ("It falls [^9].", "It falls."),
        ("It falls [2][17]. ", "It falls [S2]. "),
        ("It falls.[1] ", "It falls.[S1] "),
        ("It falls (notes.pdf, page 7).", "It falls [S2]."),
        ("It falls (see slide 9).", "It falls [S3]."),
        ("It falls [answers.pdf, p. 3].", "It falls."),
        ("It falls (page 99).", "It falls."),
        ("Read [this](https://else.example/x).", "Read this."),
        ("![a graph](https://course.example/limits)", "a graph"),
    ],
)
def test_citations_are_matched_to_what_was_retrieved(written, mended):
    assert review(written).text == mended


@pytest.mark.parametrize(
    "text",
    [
        "It falls [S1].",
        "It rises on [1, 2].",
        "Take x[1] and `y [S9]` and $a [9]$.",
        "The list is [7].",
        "Page 7 has it, not page 20.",
        "See https://course.example/limits.",
        "It is small (under 3 cm).",
    ],
)
def test_other_text_is_left_alone(text):
    assert review(text) is None


@pytest.mark.parametrize(
    "text", ["Page 99 proves it.", "Go to https://else.example now.", "It is in answers.pdf."]
)
def test_a_sentence_built_on_an_invented_source_is_refused(text):
    assert review(text).action is Action.REFUSED


def test_footnotes_count_up_in_order_of_use():
    footnotes = Footnotes(SOURCES)
    assert footnotes.number("A [S3]. B [S2][S3].", Basis.CITED) == "A [^1]. B [^2][^1]."
    listed = [(each.number, each.page, each.basis) for each in footnotes.citations(by_model=True)]
    assert listed == [(1, 9, "cited"), (2, 7, "cited"), (3, 3, "retrieved")]
