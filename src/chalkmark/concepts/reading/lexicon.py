"""What is known about English words before any course is read."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = word_set("a an the")
DETERMINERS = ARTICLES | word_set(
    "this these those its their our your his her my each every any some no another such both all"
    " either neither whose several many much few most more less other same own various certain"
    " one two three four five six seven eight nine ten"
)
PREPOSITIONS = word_set(
    "of in on at by for with from into onto over under about above below across after before"
    " against along among around as behind beneath beside between beyond despite during except"
    " inside near off out outside past per since through throughout toward towards until upon"
    " versus vs via within without like unlike than up down due"
)
# A verb comes next: "we use", "can flow", "to model".
BEFORE_VERB = word_set(
    "to i we you he she it they who which can cannot could may might must shall should will would"
    " do does did not don't doesn't didn't can't won't let let's us also then never always"
)
BE = word_set("is are was were be been being")
FUNCTION_WORDS = (DETERMINERS | PREPOSITIONS | BEFORE_VERB | BE) | word_set(
    "and or but nor so yet if because although though while whereas whether unless when where why"
    " how what whom that there here thus hence therefore however moreover otherwise instead rather"
    " has have had having am me him them itself themselves ourselves yourself something anything"
    " nothing everything someone anyone everyone very too just only even still again already now"
    " often once twice ever almost quite enough perhaps well else away together further etc eg ie"
    " it's that's there's we'll we've we're you'll you're isn't aren't yes ok whatever whenever"
    " called known given using following shown based defined said termed named so-called next"
    " et al cf resp wrt aka what's here's"
)
# Words about the document or the lesson, and nouns that mean little alone, in any subject.
FURNITURE = word_set(
    "figure fig table section subsection chapter page slide lecture lesson module appendix example"
    " exercise problem question answer solution activity summary introduction overview conclusion"
    " discussion strategy objective goal outline agenda recap review preview note remark hint tip"
    " definition proof theorem lemma corollary proposition glossary reference bibliography credit"
    " acknowledgement acknowledgment contribution contributor copyright license licence author"
    " homework assignment quiz worksheet reading video book textbook text course content part step"
    " item topic idea concept term thing way kind type case fact reason situation instance detail"
    " understanding motivation takeaway thank thanks preface index edition ref link click"
    " result change amount number aspect approach issue point lot bit use purpose"
)
# What is left of a formula that a slide sets as plain text.
OPERATORS = word_set(
    "arg argmin argmax min max sup inf lim exp log ln sin cos tan det const dx dy dt"
)
# Adjectives that point or judge without naming a kind of thing.
VAGUE = word_set(
    "different important interesting new good better best bad previous last above similar"
    " particular specific typical possible appropriate corresponding entire whole actual usual"
    " familiar useful following additional original desired resulting remaining respective"
    " larger smaller greater higher lower bigger largest smallest greatest huge tiny little big"
    " nice easy key main basic later earlier large small"
)


class Uses(NamedTuple):
    """The parts of speech that a word can be."""

    noun: bool = False
    adjective: bool = False
    verb: bool = False

    @property
    def only_verb(self) -> bool:
        return self.verb and not (self.noun or self.adjective)


_ADJECTIVE_ENDING = re.compile(r"(?:al|ic|ous|ive|[ai]ble|ar|less|ed|ish)$")
_NOT_A_PLURAL = re.compile(r"(?:ss|us|is|ics|'s|s')$")
_SPELLINGS = (
    (re.compile(r"(?<=\w{3})is(?=(?:e|ed|er|ing|ation)$)"), "iz"),
    (re.compile(r"(?<=\w{3})our$"), "or"),
    (re.compile(r"(?<=\w\w[tb])re$"), "er"),
)
_REMEMBERED_WORDS = 100_000


@lru_cache(_REMEMBERED_WORDS)
def _lemmas(word: str) -> dict[str, tuple[str, ...]]:
    import lemminflect  # type: ignore[import-untyped]

    return dict(lemminflect.getAllLemmas(word))


def is_english(word: str) -> bool:
    return word in FUNCTION_WORDS or bool(_lemmas(word))


@lru_cache(_REMEMBERED_WORDS)
def uses(word: str) -> Uses:
    """For a lower-case word. One that the lexicon lacks is judged by its ending."""
    if word.endswith(("'s", "s'")) or (len(word) == 2 and word[1].isdigit()):  # "L2 loss"
        return Uses(adjective=True)
    last = word.rpartition("-")[2]
    tags = _lemmas(last)
    if last != word:
        return Uses(noun=not tags or "NOUN" in tags, adjective=True)
    if tags or word.endswith("ly"):
        return Uses("NOUN" in tags, "ADJ" in tags, "VERB" in tags or "AUX" in tags)
    return Uses(adjective=True) if _ADJECTIVE_ENDING.search(word) else Uses(noun=True)


@lru_cache(_REMEMBERED_WORDS)
def singular(word: str) -> str:
    if _NOT_A_PLURAL.search(word) or len(word) < 4:
        return word
    if nouns := _lemmas(word).get("NOUN"):
        return word if nouns[0] == word else min(nouns, key=lambda noun: noun == word)
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "shes", "xes")) else word.removesuffix("s")


@lru_cache(_REMEMBERED_WORDS)
def key_part(word: str) -> str:
    """A word as it stands in a key: its parts, singular, with one spelling and no accents.
    Articles and marks stand for nothing."""
    if word in ARTICLES or not word[0].isalnum():
        return ""
    bare = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))
    parts = []
    for part in filter(None, bare.split("-")):
        stem = re.sub(r"s'(?:s)?$", "'s", part) if "'" in part else singular(part)
        for spelling, replacement in _SPELLINGS:
            stem = spelling.sub(replacement, stem)
        parts.append(stem)
    return " ".join(parts)
