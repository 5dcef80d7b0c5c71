"""Splitting Markdown prose into sentences, never inside a formula or code."""

import re

_TOKEN = re.compile(
    r"""
    (?P<kept> \\. | \$\$[^$]{1,2000}\$\$ | \$[^$]{1,500}\$ | `[^`]{1,500}` )
    | (?: [.?!][*_"'”’)\]]{0,4} \s+ (?![a-z\s]) | [。？！] )
    """,
    re.VERBOSE,
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|cf|vs|al|Figs?|Eqs?|Eqn|Sec|Ch|No|Dr|Mrs?|Ms|Prof|St|approx|resp|w\.r\.t)"
    r"|(?<![\w°/-])(?<!\d )[A-Z]|^\d{1,3})$"
)


def split_sentences(text: str) -> list[str]:
    sentences = []
    start = 0
    for match in _TOKEN.finditer(text):
        before = text[max(start, match.start() - 12) : match.start()]
        if match["kept"] or (match[0][0] == "." and _ABBREVIATION.search(before)):
            continue
        sentences.append(text[start : match.end()].strip())
        start = match.end()
    sentences.append(text[start:].strip())
    return [sentence for sentence in sentences if sentence]
