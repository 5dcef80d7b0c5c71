"""Finding known concepts in a text."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

from chalkmark.concepts.reading.lexicon import ARTICLES, is_english, key_part
from chalkmark.concepts.reading.phrases import Span
from chalkmark.concepts.reading.sentences import Sentence, key_of

T = TypeVar("T", bound=Hashable)


class Mention(NamedTuple, Generic[T]):
    concept: T
    key: str
    span: Span


class Matcher(Generic[T]):
    """Longest match first, so "angular velocity" is not also a mention of velocity."""

    def __init__(self, names: Iterable[tuple[str, T]]) -> None:
        self._concepts: dict[str, T] = {}
        self._capitals: set[str] = set()
        self._beginnings: set[str] = set()
        for name, concept in names:
            key = key_of(name)
            if key and key not in self._concepts:
                self._concepts[key] = concept
                words = key.split()
                self._beginnings.update(" ".join(words[:n]) for n in range(1, len(words) + 1))
                # "LED" is not "led", nor "CM" "cm", but students may well type "erm" for "ERM".
                if name.isupper() and (len(name) <= 2 or is_english(name.lower())):
                    self._capitals.add(key)

    def named(self, name: str) -> T | None:
        return self._concepts.get(key_of(name))

    def find(self, sentence: Sentence) -> Iterator[Mention[T]]:
        parts = list(map(key_part, sentence.words))
        free_from = 0
        for start, part in enumerate(parts):
            if part in self._beginnings and start >= free_from:
                mention = self._longest_at(sentence, parts, start)
                if mention:
                    free_from = mention.span.end
                    yield mention

    def _longest_at(self, sentence: Sentence, parts: list[str], start: int) -> Mention[T] | None:
        found = None
        key, end = parts[start], start + 1
        while key in self._beginnings:
            if key in self._concepts and (
                key not in self._capitals or sentence.written[start][:2].isupper()
            ):
                found = key, end
            while end < len(parts) and sentence.words[end] in ARTICLES:
                end += 1
            if end == len(parts) or not parts[end]:
                break
            key, end = f"{key} {parts[end]}", end + 1
        return found and Mention(self._concepts[found[0]], found[0], Span(start, found[1]))
