"""Finding a path through the prerequisites. Pure."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

import networkx as nx

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.records import Concept
from chalkmark.learners.mastery import Standings
from chalkmark.learners.records import Band, Step
from chalkmark.learners.taught import TRUSTED, is_trusted

_GAP_DEPTH = 2


def gaps(seen: CourseMap, known: Standings, concept_id: str) -> list[Concept]:
    """Near prerequisites that the record shows to be weak, weakest first."""
    near = nx.single_target_shortest_path_length(seen.prerequisites, concept_id, _GAP_DEPTH)
    weak = [
        other
        for other in dict(near)
        if other != concept_id and known[other].band is Band.STRUGGLING
    ]
    return [seen.concepts[other] for other in sorted(weak, key=lambda each: known[each].mastery)]


@dataclass(frozen=True)
class Planner:
    seen: CourseMap
    known: Standings
    taught: Collection[str]

    def name(self, concept_id: str) -> str:
        return self.seen.concepts[concept_id].name

    def is_open(self, concept_id: str) -> bool:
        """Taught, and not yet mastered."""
        return concept_id in self.taught and not self.known[concept_id].mastered

    def missing(self, concept_id: str) -> list[str]:
        """Its unmastered direct prerequisites, leaving out doubtful links and concepts."""
        return [
            before
            for before, edge in self.seen.prerequisites.pred[concept_id].items()
            if edge["confidence"] >= TRUSTED
            and is_trusted(self.seen.concepts[before])
            and not self.known[before].mastered
        ]

    @cached_property
    def unlocks(self) -> dict[str, int]:
        """For each concept, how many open ones rest on it, directly or not."""
        order = list(nx.topological_sort(self.seen.prerequisites))
        above = dict.fromkeys(order, 0)  # Sets of concepts, as bits: a big book has a thousand.
        for index, concept_id in reversed(list(enumerate(order))):
            if concept_id in self.taught:
                reach = above[concept_id] | (self.is_open(concept_id) << index)
                for before in self.missing(concept_id):
                    above[before] |= reach
        return {concept_id: bits.bit_count() for concept_id, bits in above.items()}

    def ranked(self) -> list[str]:
        """The open concepts, those that unlock most first."""
        return sorted(filter(self.is_open, self.taught), key=self._priority)

    def needed_for(self, targets: Iterable[str]) -> dict[str, int]:
        """The targets and all that they need, each with its distance from the nearest target.

        Whatever lies behind a mastered concept is taken to be known, which keeps the path short.
        """
        distances = {target: 0 for target in targets if not self.known[target].mastered}
        queue = list(distances)
        for concept_id in queue:
            for before in self.missing(concept_id):
                if before not in distances:
                    distances[before] = distances[concept_id] + 1
                    queue.append(before)
        return distances

    def in_order(self, concept_ids: Collection[str]) -> list[str]:
        """Each after all that it needs, even by way of a concept that is not among them."""
        order = nx.lexicographical_topological_sort(self.seen.prerequisites, key=self._position)
        return [concept_id for concept_id in order if concept_id in concept_ids]

    def explain(self, path: list[str], targets: Collection[str]) -> list[Step]:
        return [Step(each, self._why(each, path, targets)) for each in path]

    def as_it_stands(self, path: Iterable[Step]) -> list[Step]:
        """A stored path, after concepts have been merged, removed or taken off the schedule."""
        reasons = {self.seen.resolve(step.concept_id): step.why for step in path}
        return [Step(each, why) for each, why in reasons.items() if each and each in self.taught]

    def what_it_opens(self, concept_id: str) -> str | None:
        count = self.unlocks[concept_id]
        nearest = (each for each in self.seen.unlocks(concept_id) if self.is_open(each.id))
        if not count or (first := next(nearest, None)) is None:
            return None
        others = {1: "", 2: " and one more concept"}.get(count, f" and {count - 1} more concepts")
        return f"It opens the way to {first.name}{others}."

    def _why(self, concept_id: str, path: list[str], targets: Collection[str]) -> str:
        reasons = []
        if later := [each for each in path if concept_id in self.missing(each)]:
            reasons.append(f"Needed for {' and '.join(map(self.name, later[:2]))}.")
        elif opens := self.what_it_opens(concept_id):
            reasons.append(opens)
        if self.known[concept_id].band is Band.STRUGGLING:
            reasons.append("Your work shows a gap here.")
        if not reasons:
            reasons.append("Part of your goal." if concept_id in targets else "Groundwork.")
        return " ".join(reasons)

    def _position(self, concept_id: str) -> int:
        return self.seen.concepts[concept_id].position

    def _priority(self, concept_id: str) -> tuple[int, int]:
        return -self.unlocks[concept_id], self._position(concept_id)
