import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkmark.dialogue.sentences import SentenceBuffer


def cut(pieces):
    buffer = SentenceBuffer()
    return [sentence for piece in pieces for sentence in buffer.add(piece)] + [buffer.rest]


@pytest.mark.parametrize(
    "sentences",
    [
        ["It is 2.5 m. ", "Why? ", "Think!"],
        ["It falls. [S1] ", "It lands [S2]. ", "Done"],
        ["Take $n! A$ here. ", "Next"],
        ["So\n", "$$\na. B\n\nc\n$$\n\n", "Next"],
        ["\\[ a. B \\] and \\(c. D\\). ", "Next"],
        ["```python\nx = 1. Y\n\nprint(x)\n```\n", "Run `a. B` now."],
        ["1. First, e.g. This.\n", "2. Second"],
        ["It costs $5.\n", "Really"],
        ["**Yes.** ", "是的。", "好"],
    ],
)
def test_where_sentences_end(sentences):
    text = "".join(sentences)
    assert cut([text]) == sentences
    assert cut(text) == sentences


@given(st.lists(st.sampled_from([*"Aa.$` \n", "$$", "```", ". B", " [S1]", "\\[", "\\]"])))
def test_no_text_is_lost_or_added(pieces):
    assert "".join(cut(pieces)) == "".join(pieces)
