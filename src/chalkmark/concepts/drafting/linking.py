"""Links between fixed terms, from which term's explanation uses which.

A prerequisite always points from a term that the course introduces earlier to one that it
introduces later, so these links cannot form a cycle.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from chalkmark.concepts.drafting.survey import Coverage
from chalkmark.concepts.drafting.terms import Term
from chalkmark.concepts.records import Link, Origin, Relation, Source

_EXPLAINING_PASSAGES = 5
_MOST_PREREQUISITES = 8
_MOST_RELATED = 2
_LEAST_USE = 0.17
_APART = 0.7  # for a term in the same passage, but never the same sentence
_LEAST_MUTUAL_USE = 0.5
_IN_NAME = 1.0
_IN_DEFINITION = 0.3
# Only a clear term can be a prerequisite: a doubtful one would join unrelated parts of the map.
_CLEAR_POINTS = 4.0
_CLEAR_SHARE = 0.35
_FEWEST_CLEAR = 40


def course_order(terms: Sequence[Term], coverage: Mapping[str, Coverage]) -> dict[str, int]:
    """Each term's place. Of those introduced in one sentence, the more widely used comes first."""

    def place(key: str) -> tuple[int, int, bool, int]:
        home = coverage[key].home
        return home.position, *home.introduces_at(key), -coverage[key].passages

    keys = sorted((term.key for term in terms if term.key in coverage), key=place)
    return {key: number for number, key in enumerate(keys)}


def link(terms: Sequence[Term], coverage: Mapping[str, Coverage]) -> Iterator[Link]:
    """Links whose ends are the terms' keys."""
    order = course_order(terms, coverage)
    clear = {
        term.key
        for rank, term in enumerate(terms)
        if term.introduced
        if term.points >= _CLEAR_POINTS or rank < max(_CLEAR_SHARE * len(terms), _FEWEST_CLEAR)
    }
    use = {key: _use(key, coverage[key]) for key in order}
    ancestors: dict[str, int] = {}  # as a set of bits, one for each place in the order
    for after in order:
        earlier = {key: use[after][key] for key in use[after] if order[key] < order[after]}
        need = {key: earlier[key] - _use_in_return(key, after, use, coverage) for key in earlier}
        wanted = [key for key in need if key in clear and need[key] >= _LEAST_USE]
        chosen = heapq.nlargest(_MOST_PREREQUISITES, wanted, key=need.__getitem__)
        named = _in_definition(after, coverage[after]) | {
            key for key in chosen if _in_name(key, after)
        }
        implied = 0
        for before in chosen:
            implied |= ancestors[before]
        ancestors[after] = implied | sum(1 << order[before] for before in chosen)
        for before in chosen:
            # Any other link that a longer path already implies would only crowd the map.
            if before in named or not implied >> order[before] & 1:
                yield _link(Relation.PREREQUISITE, before, after, earlier[before], coverage[after])
        mutual = {
            key: min(weight, use[key].get(after, 0))
            for key, weight in earlier.items()
            if key not in chosen
        }
        for key in heapq.nlargest(_MOST_RELATED, mutual, key=mutual.__getitem__):
            if mutual[key] >= _LEAST_MUTUAL_USE:
                yield _link(Relation.RELATED, key, after, mutual[key], coverage[after])


def _use(key: str, coverage: Coverage) -> dict[str, float]:
    """How much the best passages about a term lean on each other term."""
    explaining = coverage.best[:_EXPLAINING_PASSAGES]
    total = sum(strength for strength, _ in explaining)
    use: defaultdict[str, float] = defaultdict(float)
    for strength, note in explaining:
        about = [line for line in note.lines if key in line.points]
        beside = {other for line in about for other in line.points}
        # To share one passage on something else, but no sentence in it, may be chance.
        telling = len(explaining) > 1 or any(line.is_heading for line in about)
        for other, count in note.mentions.items():
            if telling or other in beside or _in_name(other, key):
                nearness = 1 if other in beside else _APART
                use[other] += strength / total * min(count, 2) / 2 * nearness
    for other in sorted(_in_definition(key, coverage)):
        use[other] += _IN_DEFINITION
    for other in use:
        use[other] += _IN_NAME * _in_name(other, key)
    del use[key]
    return dict(use)


def _use_in_return(
    before: str,
    after: str,
    use: Mapping[str, Mapping[str, float]],
    coverage: Mapping[str, Coverage],
) -> float:
    """Terms that lean on each other equally are only taught together. But with few passages they
    cannot help sharing them, and the order in which they are taught has to decide."""
    return use[before].get(after, 0) * (1 - 1 / len(coverage[before].best))


def _in_definition(key: str, coverage: Coverage) -> set[str]:
    return set(coverage.definition[1].telling_line(key).points if coverage.definition else ())


def _in_name(part: str, key: str) -> bool:
    return f" {part} " in f" {key} "


def _link(relation: Relation, before: str, after: str, use: float, coverage: Coverage) -> Link:
    confidence = round(use / (use + 0.5), 2)
    return Link(relation, before, after, confidence, Origin.RULES, _shown(before, after, coverage))


def _shown(before: str, after: str, coverage: Coverage) -> Source:
    """The sentence that best shows `before` being used to explain `after`. Of equals the earliest,
    since students do not see a link until its sentence is released."""
    note, line = max(
        (
            (note, line)
            for _, note in filter(None, [coverage.definition, *coverage.best])
            for line in note.lines
            if before in line.points
        ),
        key=lambda pair: (
            not pair[0].staff_only,
            not (pair[1].garbled or pair[1].is_heading),
            after in pair[1].points,
            pair[1].defines(after) and pair[0].section_id == coverage.home.section_id,
            -pair[0].position,
        ),
    )
    return note.source(line)
