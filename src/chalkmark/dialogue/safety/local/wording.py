"""A message as the features that the local screen weighs."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import yaml

VOCABULARY = Path(__file__).with_name("vocabulary.yaml")

_WORD = re.compile(r"[^\W_]+(?:'\w+)?|[\U0001f300-\U0001faff]")
# Not after a number, where "kms" is a distance.
_SPELLING = re.compile(r"(?<!\d )(?<![\w'])[\w']+")


@dataclass(frozen=True)
class _Vocabulary:
    spellings: dict[str, str]
    kinds: dict[str, re.Pattern[str]]
    plain_statements: re.Pattern[str]


def respell(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).lower().replace("’", "'")
    text = re.sub(r"([a-z])\1{2,}", r"\1", " ".join(text.split()))
    spellings = _vocabulary().spellings
    return _SPELLING.sub(lambda word: spellings.get(word[0], word[0]), text)


def words(respelt: str) -> list[str]:
    return _WORD.findall(respelt)


def features(respelt: str) -> set[str]:
    """Words, pairs of neighbouring words, kinds of word, and pairs of kinds."""
    found = words(respelt)
    spaced = " ".join(found)
    kinds = [f"<{kind}>" for kind, listed in _vocabulary().kinds.items() if listed.search(spaced)]
    pairs = [*pairwise(found), *combinations(kinds, 2)]
    return {*found, *kinds, *map(" ".join, pairs)}


def is_plain_statement(respelt: str) -> bool:
    """Whether it says outright what an adult must hear of, whatever else it says."""
    return bool(_vocabulary().plain_statements.search(" ".join(words(respelt))))


@cache
def _vocabulary() -> _Vocabulary:
    listed = yaml.safe_load(VOCABULARY.read_text("utf-8"))
    kinds = {kind: _any_of(phrases) for kind, phrases in listed["kinds"].items()}
    return _Vocabulary(listed["spellings"], kinds, _any_of(listed["plain_statements"]))


def _any_of(listed: str) -> re.Pattern[str]:
    phrases = (re.escape(phrase.strip()).replace(r"\*", r"\S*") for phrase in listed.split(","))
    return re.compile(rf"(?<!\S)(?:{'|'.join(phrases)})(?!\S)")
