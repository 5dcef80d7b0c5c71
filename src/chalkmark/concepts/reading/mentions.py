"""Finding known concepts in a text."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

from chalkmark.concepts.reading.lexicon import ARTICLES, is_english, stems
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
        start = 0
        while start < len(sentence.words):
            mention = self._longest_at(sentence, start)
            start = mention.span.end if mention else start + 1
            if mention:
                yield mention

    def _longest_at(self, sentence: Sentence, start: int) -> Mention[T] | None:
        found = None
        key = ""
        for end in range(start, len(sentence.words)):
            word = sentence.words[end]
            if key and word in ARTICLES:
                continue
            stem = " ".join(stems(word))
            key = f"{key} {stem}" if key else stem
            if key not in self._beginnings:
                break
            if key in self._capitals and not sentence.written[start][:2].isupper():
                continue
            if key in self._concepts:
                found = Mention(self._concepts[key], key, Span(start, end + 1))
        return found
