"""Cutting a streamed draft into the sentences that guards review."""

import re

# Code and mathematics, which hold no citations and are never cut.
LITERAL = (
    r"```.*?```|\$\$.*?\$\$|\\\[.*?\\\]|\\\(.*?\\\)|\\[^\[(]"
    r"|(?!```)`[^`\n]+`|(?!\$\$)\$[^$\n]+\$"
)
_TOKEN = re.compile(
    rf"""
    {LITERAL}
    | (?P<open> ``` | \$\$ | \\[\[(] | [`$][^\n]*\Z )
    | (?P<end> [.?!] [*_"'”’)]* (?:[ ]?\[[^\[\]\n$`\\]{{1,40}}\])* [ ]\s* (?=[^\sa-z\[(])
             | \n\s* (?=\S) | [。？！] (?=\S) )
    """,
    re.VERBOSE | re.DOTALL,
)
_NOT_AN_END = re.compile(r"(?:^\s*\d+|\b(?:e\.g|i\.e|vs|cf|pp?|Fig|Eq|Dr|Mrs?|Ms))$")


class SentenceBuffer:
    """Each sentence keeps the space that follows it, so that together they are the draft."""

    def __init__(self) -> None:
        self.rest = ""

    def add(self, piece: str) -> list[str]:
        self.rest += piece
        sentences = []
        while end := _first_end(self.rest):
            sentences.append(self.rest[:end])
            self.rest = self.rest[end:]
        return sentences


def _first_end(text: str) -> int:
    for token in _TOKEN.finditer(text):
        if token["open"]:
            break
        abbreviated = token[0].startswith(".") and _NOT_AN_END.search(text[: token.start()])
        if token["end"] and not abbreviated:
            return token.end()
    return 0
