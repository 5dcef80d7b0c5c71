"""Questions made from the course's own definitions, theorems and examples, for any subject."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.records import Concept, Fragment, FragmentKind, Source
from chalkmark.learners.taught import TRUSTED
from chalkmark.materials.wording import terms
from chalkmark.practice.exercises.blanks import (
    BLANK,
    blanked,
    can_blank,
    meaning,
    names,
    one_line,
    quoted,
)
from chalkmark.practice.exercises.exercise import (
    AnswerKind,
    Difficulty,
    Exercise,
    ExerciseSource,
    Mistake,
    Reference,
)

KINDS = (FragmentKind.DEFINITION, FragmentKind.THEOREM, FragmentKind.EXAMPLE)
_WRONG_CHOICES = 3
_MOST_OF_A_STYLE = 3
_YEAR = re.compile(r"(?<=\b(?:[Ii]n|of) )(?:1\d{3}|20\d\d)(?=[,.;]? |\.$)")


class Style(StrEnum):
    CHOOSE_TERM = "choose-term"
    NAME_TERM = "name-term"
    CHOOSE_YEAR = "choose-year"
    CHOOSE_MEANING = "choose-meaning"
    RELATE_TERMS = "relate-terms"
    """In a sentence about one concept, the blank is another."""
    CLASSIFY_EXAMPLE = "classify-example"


LEVELS = {
    Style.CHOOSE_TERM: (Difficulty.EASY, 1),
    Style.NAME_TERM: (Difficulty.HARD, 1),
    Style.CHOOSE_YEAR: (Difficulty.MEDIUM, 1),
    Style.CHOOSE_MEANING: (Difficulty.MEDIUM, 2),
    Style.RELATE_TERMS: (Difficulty.MEDIUM, 2),
    Style.CLASSIFY_EXAMPLE: (Difficulty.MEDIUM, 3),
}


@dataclass(frozen=True)
class Prompt:
    """One way of asking about one passage."""

    seen: CourseMap
    concept: Concept
    style: Style
    number: int
    source: Source
    hidden: Concept
    """The concept whose name is blanked."""

    @property
    def key(self) -> str:
        return f"recall:{self.concept.id}/{self.style}/{self.number}"

    @property
    def asks_its_concept(self) -> bool:
        return self.style in (Style.CHOOSE_TERM, Style.NAME_TERM, Style.CLASSIFY_EXAMPLE)

    def make(self, seed: int) -> Exercise | None:
        """None where the map has too few other concepts to choose among."""
        random, hidden = Random(f"{seed} {self.key}"), self.hidden
        passage = quoted(blanked(self.source.text, hidden))
        match self.style:
            case Style.NAME_TERM:
                typed = self._exercise(f"Which term fills the blank?\n\n{passage}", hidden.name, {})
                easier = replace(self, style=Style.CHOOSE_TERM).make(seed)
                return typed.model_copy(update={"simpler": easier, "accepted": hidden.aliases})
            case Style.CHOOSE_YEAR:
                answer = _YEAR.findall(self.source.text)[0]
                passage = quoted(self.source.text.replace(answer, BLANK))
                statement, wrong = f"Which year fits?\n\n{passage}", _other_years(answer, random)
            case Style.CHOOSE_MEANING:
                statement = f"Which of these describes **{hidden.name}**?"
                answer, wrong = one_line(self.source.text, hidden), self._others(random, meaning)
            case _:
                is_example = self.style is Style.CLASSIFY_EXAMPLE
                asking = "Which term fits this example?" if is_example else "Which term fits?"
                statement, answer = f"{asking}\n\n{passage}", hidden.name
                wrong = self._others(random, lambda other: other.name)
        if len(wrong) < _WRONG_CHOICES - 1:
            return None
        choices = tuple(random.sample([answer, *wrong], len(wrong) + 1))
        return self._exercise(statement, answer, wrong).model_copy(update={"choices": choices})

    def _others(self, random: Random, text_of: Callable[[Concept], str | None]) -> dict[str, str]:
        """Wrong choices with their hints: near in the course, but not arguably right as well."""
        ours, gives_away = set(terms(self.hidden.name)), names(self.hidden).search
        barred = [self.hidden, self.concept, *self.seen.mentioned_in(self.source.text)]
        nearest = sorted(
            (each for each in self.seen.concepts.values() if _is_sound(each)),
            key=lambda other: abs(other.position - self.hidden.position) * random.uniform(1, 3),
        )
        found: dict[str, str] = {}
        for other in nearest:
            theirs = set(terms(other.name))
            # Two terms that one sentence defines are often two names for one thing.
            is_twin = other.definition in [each.definition for each in barred if each.definition]
            if other in barred or is_twin or ours <= theirs or theirs <= ours:
                continue
            if (text := text_of(other)) and not gives_away(text):
                found[text] = self._why_not(other)
                barred.append(other)
            if len(found) == _WRONG_CHOICES:
                break
        return found

    def _why_not(self, other: Concept) -> str:
        if self.style is Style.CHOOSE_MEANING:
            return f"That describes “{other.name}”."
        if meaning(other) and other.definition:
            told = quoted(blanked(other.definition.text, self.hidden))
            return f"“{other.name}” is something else:\n\n{told}"
        return f"“{other.name}” is something else."

    def _hints(self, answer: str, wrong: dict[str, str]) -> Iterator[str]:
        if self.style is not Style.CHOOSE_YEAR:
            sources = (each.source for each in self.hidden.explanations)
            for source in sources:
                if source.text not in self.source.text and can_blank(source, self.hidden):
                    passage = quoted(blanked(source.text, self.hidden))
                    yield f"The course also says this of it:\n\n{passage}"
                    break
        if wrong:
            yield f"You can rule this one out: {next(iter(wrong))}"
        else:
            yield f"The term has {len(answer)} characters, and starts with “{answer[0]}”."
        yield f"Look again at {self.source.file}, page {self.source.page}."

    def _exercise(self, statement: str, answer: str, wrong: dict[str, str]) -> Exercise:
        source, (difficulty, bloom) = self.source, LEVELS[self.style]
        passage = quoted(source.text)
        # The passage is itself the right meaning, and reads better than the choice with its blank.
        is_meaning = self.style is Style.CHOOSE_MEANING
        return Exercise(
            key=self.key,
            source=ExerciseSource.RECALL,
            concept_ids=(self.concept.id,),
            difficulty=difficulty,
            bloom=bloom,
            statement=statement,
            kind=AnswerKind.CHOICE if wrong else AnswerKind.WORDS,
            answer=answer,
            shown_answer=passage if is_meaning else answer,
            mistakes=tuple(Mistake(answer=text, hint=hint) for text, hint in wrong.items()),
            solution=f"The course says:\n\n{passage}"
            + ("" if is_meaning else f"\n\n**Answer:** {answer}"),
            hints=tuple(self._hints(answer, wrong)),
            reference=Reference(passage_id=source.passage_id, file=source.file, page=source.page),
        )


def prompts(seen: CourseMap, concept: Concept, fragments: Sequence[Fragment]) -> list[Prompt]:
    """`fragments` are the concept's own."""
    examples = [each.source for each in fragments if each.kind is FragmentKind.EXAMPLE]
    sources = [each.source for each in fragments if each.kind is not FragmentKind.EXAMPLE]
    sources += [each.source for each in concept.explanations]
    stated = list({each.text: each for each in sources if can_blank(each, concept)}.values())
    naming = [(source, concept) for source in stated]
    by_style = {
        Style.CHOOSE_TERM: naming,
        Style.NAME_TERM: naming,
        Style.CHOOSE_YEAR: [(source, concept) for source in stated if _YEAR.search(source.text)],
        Style.CHOOSE_MEANING: [(concept.definition, concept)]
        if concept.definition and meaning(concept)
        else [],
        Style.RELATE_TERMS: [
            (source, other)
            for source in stated
            for other in seen.mentioned_in(source.text)
            if _is_apart(other, concept) and can_blank(source, other)
        ],
        # An example that never names the concept may have been filed by its heading alone.
        Style.CLASSIFY_EXAMPLE: [(each, concept) for each in examples if can_blank(each, concept)],
    }
    return [
        Prompt(seen, concept, style, number, source, hidden)
        for style, found in by_style.items()
        for number, (source, hidden) in enumerate(found[:_MOST_OF_A_STYLE])
    ]


def _is_sound(concept: Concept) -> bool:
    return concept.confidence >= TRUSTED or concept.definition is not None


def _is_apart(other: Concept, concept: Concept) -> bool:
    return _is_sound(other) and set(terms(other.name)).isdisjoint(terms(concept.name))


def _other_years(year: str, random: Random) -> dict[str, str]:
    """Evenly spaced, with the right one at any place among them."""
    step, place = random.randint(4, 25), random.randint(0, _WRONG_CHOICES)
    if int(year) + step * _WRONG_CHOICES > 2020:
        place = _WRONG_CHOICES
    others = (index - place for index in range(_WRONG_CHOICES + 1) if index != place)
    return {
        str(int(year) + step * away): "It was earlier." if away > 0 else "It was later."
        for away in others
    }
