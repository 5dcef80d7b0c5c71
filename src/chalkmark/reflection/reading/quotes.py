"""A student's own words, made fit to be said back to them."""

import html
import re
import unicodedata

from chalkmark.reflection.reading.cues import kinds_in
from chalkmark.reflection.voice import (
    is_verdict,
    shortened,
    without_dashes,
    without_questions,
    word_count,
)

_MOST_WORDS = 13
_MOST_CHARACTERS = 4000
_MARKUP = re.compile(r"[*`#<>\[\]{}\\|~^\"“”„]|(?<![^\W_])_|_(?![^\W_])|&(?=\w+;)")
_BREAKS = (
    re.compile(
        r"[,;:()]\s|\s(?:but|so|because|bc|cuz|and then|which|until|even though)\s", re.IGNORECASE
    ),
    re.compile(r"\s(?:and|when|while|since|after|before|then)\s", re.IGNORECASE),
)
_TITLE = re.compile(r"\b(mrs?|ms|mx|dr)\. ?", re.IGNORECASE)
# Cut at its “and”, “Sam and Priya argued” would put it all on Priya.
_PAIR = re.compile(r"((?:^|\b(?:then|when|and|while) )(?:the |my |our )?\w+) and (?=\w)")
_FILLER = re.compile(
    r"^(?:(?:ok(?:ay)?|um+|uh+|oh|omg|well|so|and|but|then|also|yeah|yes|like|honestly|basically"
    r"|lol|tbh|ngl|idk|i mean|i think|i guess|actually|anyway|literally|plus)\b\W*)+"
    r"|(?:\W+(?:lol|lmao|haha\w*|tbh|i guess|i think|or something|or whatever|though|tho))+\W*$",
    re.IGNORECASE,
)
_UNKIND = re.compile(
    r"\b(?:\w*fuck\w*|\w*shit\w*|bitch\w*|ass(?:hole)?|damn|crap\w*|dick\w*|idiots?|stupid|dumb"
    r"|useless|morons?|sucks?|hate|jerks?|losers?|trash|annoying)\b",
    re.IGNORECASE,
)


def sentences(reply: str) -> list[str]:
    """With no markup, question marks, dashes or endless words."""
    text = unicodedata.normalize("NFKC", html.unescape(reply[:_MOST_CHARACTERS]))
    text = re.sub(r"\S{41,}", lambda run: run[0][:40], _MARKUP.sub(" ", without_dashes(text)))
    text = re.sub(r"\s*\([^()]*\?[^()]*\)", "", text)
    text = _TITLE.sub(r"\1 ", text)
    pieces = re.split(r"[.!]+(?:\s|$)|\n", without_questions(text))
    printable = ("".join(c if c.isprintable() else " " for c in piece) for piece in pieces)
    return list(filter(None, map(trimmed, printable)))


def trimmed(text: str) -> str:
    return _FILLER.sub("", " ".join(text.split()).strip(" ,;:.!-")).strip(" ,;:.!-")


def quote(reply: str, wanted: set[str]) -> str:
    """The clause with most of the `wanted` kinds of wording. Empty if none is worth repeating."""
    clauses = [
        clause
        for sentence in sentences(reply)
        for clause in _clauses(sentence)
        if len(clause.split()) >= 4 and not is_verdict(clause) and not _UNKIND.search(clause)
    ]
    kinds = {clause: kinds_in(clause) for clause in clauses}
    telling = [each for each in clauses if kinds[each] & wanted and "sarcasm" not in kinds[each]]
    best = max(telling, key=lambda clause: len(kinds[clause] & wanted), default="")
    return shortened(best, _MOST_WORDS)


def _clauses(text: str, depth: int = 0) -> list[str]:
    if word_count(text) <= _MOST_WORDS or depth == len(_BREAKS):
        return [text]
    kept_together = _PAIR.sub("\\1\0and\0", text) if depth else text
    parts = (trimmed(part.replace("\0", " ")) for part in _BREAKS[depth].split(kept_together))
    return [clause for part in parts for clause in _clauses(part, depth + 1)]
