"""Fixing the concepts: choose among the phrases, and merge those that name one thing."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from chalkmark.concepts.drafting.tally import Tally, tally, termhood
from chalkmark.concepts.reading.findings import Findings
from chalkmark.concepts.reading.lexicon import is_english
from chalkmark.concepts.reading.sentences import key_of

MOST_CONCEPTS = 6000
_ENOUGH_POINTS = 2.0
_EVEN_ODDS_POINTS = 2.5


@dataclass(slots=True)
class Term:
    """`names` maps each key that means this term to its usual spelling, the main one first."""

    names: dict[str, str]
    points: float
    introduced: bool = True
    """False for a phrase that only recurs."""
    abbreviations: list[str] = field(default_factory=list)
    definitions: set[str] = field(default_factory=set)
    """Sentences that a model picked out."""

    @property
    def key(self) -> str:
        return next(iter(self.names))

    @property
    def spellings(self) -> list[str]:
        return [*self.names.values(), *self.abbreviations]

    @property
    def confidence(self) -> float:
        return 1 / (1 + math.exp((_EVEN_ODDS_POINTS - self.points) / 1.5))


def choose_terms(findings: Iterable[Findings], kept: Mapping[str, str]) -> list[Term]:
    """The course's terms, most important first. `kept` names those that a teacher wants, by key."""
    tallies, abbreviations = tally(findings)
    points = {key: termhood(key, counts) for key, counts in tallies.items() if counts.spellings}
    short_forms = {short: keys.most_common(1)[0][0] for short, keys in abbreviations.items()}
    long_forms = {key_of(short): key for short, key in short_forms.items()}
    # A term that is mostly written short ranks as high as its short form would.
    for short_key, key in long_forms.items():
        if not is_english(short_key):
            points[key] = max(points[key], points.pop(short_key, 0.0))
    # The longer the course, the more often an everyday phrase recurs by chance.
    phrases = sum(counts.whole for counts in tallies.values())
    beyond_chance = max(1.5, 0.2 + 0.265 * math.log1p(phrases))
    chosen = {
        key
        for key, earned in points.items()
        if earned >= (_ENOUGH_POINTS if tallies[key].is_introduced else beyond_chance)
    }
    chosen -= set(_cut_short(chosen, tallies))
    ranked = sorted(chosen, key=lambda key: (-points[key], key))

    terms: list[Term] = []
    by_variant: dict[str, Term] = {}
    for key in ranked[:MOST_CONCEPTS]:
        variants = list(_variants(key))
        term = next((by_variant[each] for each in variants if each in by_variant), None)
        if term is None:
            terms.append(term := Term({}, points[key], tallies[key].is_introduced))
        term.names[key] = _usual_spelling(key, tallies[key])
        term.definitions.update(tallies[key].definitions)
        by_variant |= dict.fromkeys(variants, term)
    known = {key for term in terms for key in term.names} | set(long_forms)
    terms += [
        Term({key: name}, _EVEN_ODDS_POINTS) for key, name in kept.items() if key not in known
    ]
    for short, key in short_forms.items():
        if term := by_variant.get(key.replace(" ", "")):
            term.abbreviations.append(short)
    return terms


def _cut_short(keys: set[str], tallies: dict[str, Tally]) -> Iterator[str]:
    """Phrases that seldom stand without the rest of a longer one: "total rate" (of change)."""
    for key in keys:
        for joiner in (" of ", " by ", " per "):
            for part in key.split(joiner, 1) if joiner in key else ():
                if part in keys and tallies[key].whole >= 0.75 * tallies[part].whole:
                    yield part


def _variants(key: str) -> Iterator[str]:
    """Forms under which two keys are one term. Adding a word never is: angular velocity is not
    velocity."""
    yield key.replace(" ", "")  # data set, dataset
    if "'s" in key and " " in key:
        yield key.replace("'s", "").replace(" ", "")  # Bayes' theorem, Bayes theorem
    head, of, owner = key.partition(" of ")
    if of and " " not in head and " of " not in owner:
        yield (owner + head).replace(" ", "")  # frame of reference, reference frame


def _usual_spelling(key: str, counts: Tally) -> str:
    """The commonest spelling in mid-sentence, and the singular if the course ever uses it."""
    last = key.rpartition(" ")[2]
    weights = Counter(
        {
            spelling: (count + 0.1) * (10 if spelling.lower().endswith(last) else 1)
            for spelling, count in sorted(counts.spellings.items())
        }
    )
    spelling = weights.most_common(1)[0][0]
    if counts.spellings[spelling]:
        return spelling
    return " ".join(map(_without_heading_case, spelling.split()))


def _without_heading_case(word: str) -> str:
    is_name = word.lower().endswith(("'s", "’s", "s'", "s’"))
    is_acronym = word.isupper() and len(word) <= 4 and not is_english(word.lower())
    if is_name:
        return word.capitalize()
    return word if is_acronym or not (word.istitle() or word.isupper()) else word.lower()
