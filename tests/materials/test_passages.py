from hypothesis import given
from hypothesis import strategies as st

from chalkmark.materials.blocks import Block, Kind
from chalkmark.materials.markup import Span, plain, to_markdown
from chalkmark.materials.passages import LONGEST, cut
from chalkmark.materials.sentences import split_sentences

TEXTS = st.builds(
    lambda piece, times: (piece * times).strip(),
    st.sampled_from(["A short sentence. ", "word ", "x", "$a. B$ ", "line\n"]),
    st.integers(1, 2500),
)
BLOCKS = st.builds(
    Block,
    st.sampled_from([kind for kind in Kind if kind is not Kind.TABLE]),
    TEXTS,
    page=st.integers(1, 2),
    level=st.integers(1, 3),
)


def letters(blocks):
    return "".join("".join(block.text.split()) for block in blocks)


@given(st.lists(BLOCKS, max_size=6))
def test_passages_are_short_stay_on_one_page_and_lose_nothing(blocks):
    excerpts = cut(blocks)
    assert all(len(excerpt.text) <= LONGEST for excerpt in excerpts)
    assert all(block.page == excerpt.page for excerpt in excerpts for block in excerpt.blocks)
    assert letters(block for excerpt in excerpts for block in excerpt.blocks) == letters(blocks)


def test_passages_are_cut_between_paragraphs_and_know_their_headings():
    paragraph = Block(Kind.PARAGRAPH, "Heat flows. " * 70)
    book, first, second = (
        Block(Kind.HEADING, t, level=n) for t, n in (("A", 1), ("B", 2), ("C", 2))
    )
    excerpts = cut([book, first, paragraph, paragraph, second, paragraph])
    assert [(excerpt.path, excerpt.blocks) for excerpt in excerpts] == [
        (("A", "B"), (book, first, paragraph)),
        (("A", "B"), (paragraph,)),
        (("A", "C"), (second, paragraph)),
    ]


def test_each_part_of_a_long_table_has_its_header():
    rows = [f"| Element {n} | {n} |" for n in range(300)]
    parts = cut([Block(Kind.TABLE, "\n".join(["| Name | Z |", "| --- | --- |", *rows]))])
    assert len(parts) > 1
    assert all(part.text.startswith("| Name | Z |\n| --- |") for part in parts)
    assert [line for part in parts for line in part.text.split("\n") if "Element" in line] == rows


def test_sentences_do_not_end_at_abbreviations_or_inside_formulas():
    sentences = ["See Fig. 2, e.g. Dr. Wu's plot.", "Let $a. B$ be 3.5 m.", "Why?"]
    assert split_sentences(" ".join(sentences)) == sentences


@given(st.text("ab1 *_$`\\<>[]()&;#-", max_size=12))
def test_text_that_looks_like_markdown_comes_back_unchanged(text):
    assert plain(to_markdown([Span(text)])) == " ".join(text.split())
