"""What an extractor reports about a run of passages. Stored, so that each is read only once."""

from dataclasses import dataclass, field

from chalkmark.concepts.reading.cues import Cue


@dataclass(slots=True)
class Sighting:
    """How one phrase was used."""

    whole: int = 0  # times as a complete noun phrase
    inside: int = 0  # times as the end of a longer one
    in_sentences: int = 0  # times in running prose, rather than a title or a byline
    in_examples: int = 0  # times under the heading of an example or exercise
    capitals: int = 0  # times capitalised in mid-sentence
    spellings: dict[str, int] = field(default_factory=dict)
    cues: dict[Cue, int] = field(default_factory=dict)
    definition: str | None = None  # the sentence that a model says defines it


@dataclass(slots=True)
class Findings:
    phrases: dict[str, Sighting] = field(default_factory=dict)
    """By key."""
    abbreviations: dict[str, str] = field(default_factory=dict)
    """The key that each short form stands for."""

    def sighting(self, key: str) -> Sighting:
        if key not in self.phrases:
            self.phrases[key] = Sighting()
        return self.phrases[key]
