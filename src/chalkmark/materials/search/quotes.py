"""The sentences of the best passages that answer a question most directly."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chalkmark.materials.blocks import Block, Kind
from chalkmark.materials.hits import Hit, Quote
from chalkmark.materials.markup import plain
from chalkmark.materials.search.ranking import rarity
from chalkmark.materials.sentences import split_sentences
from chalkmark.materials.wording import question_terms, terms

_PASSAGES_READ = 5
_DEFINING = re.compile(
    r"\b(?:is|are) (?:called|defined|known as|an?|the)\b|\bwe (?:call|define|say)\b|\bmeans\b"
    r"|\bstates that\b|\brefers to\b"
)
_SETS_A_TASK = re.compile(
    r"(?:\d+\. )?(?:Define|Describe|Explain|Understand|Know|Calculate|Discuss|Find)\b"
)


def best_sentences(query: str, hits: Sequence[Hit], limit: int = 3) -> list[Quote]:
    """Best first. Those far weaker than the best are left out, so there may be under `limit`."""
    candidates = [
        (quote, set(terms(quote.text)), rank)
        for rank, hit in enumerate(hits[:_PASSAGES_READ])
        for quote in quotes_in(hit)
    ]
    having = Counter(term for _, words, _ in candidates for term in words)
    weights = {t: 1 + rarity(having[t], len(candidates)) for t in question_terms(query)}

    def share(words: set[str]) -> float:
        return sum(weights[term] for term in words & weights.keys()) / (sum(weights.values()) or 1)

    scored = []
    for quote, words, rank in candidates:
        own, heading = share(words), share(set(terms(" ".join(quote.passage.path[-1:]))))
        stressed = share(set(terms(" ".join(re.findall(r"\*+([^*]+)\*", quote.text)))))
        bonus = 0.3 * own * bool(_DEFINING.search(quote.text)) + 0.4 * stressed + 0.3 * heading
        score = (own + bonus + quote.score) * _fitness(quote) / (1 + 0.35 * rank)
        scored.append((replace(quote, score=score), words))
    chosen: list[tuple[Quote, set[str]]] = []
    for quote, words in sorted(scored, key=lambda pair: -pair[0].score):
        if len(chosen) == limit or (chosen and quote.score < 0.4 * chosen[0][0].score):
            break
        if all(len(words & other) <= 0.7 * len(words | other) for _, other in chosen):
            chosen.append((quote, words))
    return [quote for quote, _ in chosen]


def quotes_in(hit: Hit) -> Iterator[Quote]:
    """Each sentence, scored a little for coming early, since the main point usually does."""
    blocks = [block for block in hit.passage.blocks if block.kind is not Kind.HEADING]
    count = 0
    for index, block in enumerate(blocks):
        if block.kind in (Kind.FORMULA, Kind.CODE, Kind.TABLE):
            continue
        if index and blocks[index - 1].kind is Kind.FORMULA and block.text[0].islower():
            continue
        sentences = split_sentences(block.text)
        for place, sentence in enumerate(sentences, 1):
            rest = _completion(sentence, blocks[index + 1 :]) if place == len(sentences) else []
            text = "\n\n".join([sentence, *(b.markdown for b in rest if not b.garbled)])
            garbled = any(each.garbled for each in (block, *rest))
            count += 1
            yield Quote(hit.passage, text, 0.15 / count, garbled)


def _completion(sentence: str, following: list[Block]) -> list[Block]:
    """The formula, code or list that a sentence leads up to, and the words that end it."""
    rest: list[Block] = []
    for block in following[:5]:
        so_far = plain(rest[-1].text if rest else sentence).rstrip("$ ")
        listed = block.kind is Kind.ITEM and sentence.endswith(":")
        goes_on = block.kind in (Kind.FORMULA, Kind.CODE) or block.text[0].islower()
        if not listed and (so_far.endswith((".", "?", "!")) or not goes_on):
            break
        whole = block.kind is not Kind.PARAGRAPH
        rest.append(block if whole else replace(block, text=split_sentences(block.text)[0]))
    return rest


def _fitness(quote: Quote) -> float:
    """Questions, learning goals and scraps share a question's words but do not answer it."""
    text = plain(quote.text)
    words = len(text.split())
    fitness = min(1, words / 8) * (0.7 if words > 90 else 1) * (0.8 if quote.garbled else 1)
    return fitness * (0.3 if text.endswith("?") or _SETS_A_TASK.match(text) else 1)
