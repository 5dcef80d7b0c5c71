"""Tells the words that offer an answer from those that ask, stall or chat."""

import re
import unicodedata

FILLER = frozenset(
    """a actually about again ah am an and ans answer answers approx approximately are around as at
    be because believe by called came choice choose come comes could definitely equal equals exactly
    final finally find for found get gets give gives giving go going got guess hence hmm i i'd i'll
    i'm if in is it it's its just letter make makes maybe mean meant might must my no now of oh ok
    okay oops option or out perhaps pick please probably result right roughly said say should so
    solution solutions sorry sure than that that's thats the then therefore they think this thus to
    uh um value wait was we well were which will with would yeah yes""".split()  # noqa: SIM905
)
_ASKING = re.compile(
    r"(?:^|[.!?,]\s+)(?:(?:but|and|so|ok|okay|wait|um|sorry)\W+)*"
    r"(?:why|how|what|what's|whats|where|who|which(?! (?:is|gives|means))|when(?= (?:do|is|can))"
    r"|(?:do|does|did|can|could|should|shall|must|would|will) (?:i|you|we|that|this))\b"
)
_STUCK = re.compile(
    r"\b(?:(?:do ?n[o']?t|can[' ]?(?:no)?t) (?:know|understand|get|see|remember|do)|idk|dunno"
    r"|no (?:idea|clue)|not sure|stuck|confus\w+|give up|tell me|show me|give me|explain)\b"
    r"|^(?:please |a |i need (?:a )?|i'?m )?(?:help|hint|skip|pass|next|stop|quit|lost)\b[^=]*$"
)
_PLEASANTRY = re.compile(r"(?:hi|hello|hey|thanks|thank you|bye|lol|ok|okay|hm+|um+)\W*")
_DENIAL = re.compile(r"\b(?:not|isn'?t|never|neither|can'?t be|cannot be)\b")


def plain(text: str) -> str:
    """In lower case, without accents, and with one kind of apostrophe."""
    letters = unicodedata.normalize("NFKD", text.replace("’", "'")).casefold()
    return " ".join(re.sub("[\u0300-\u036f]", "", letters).split())


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[^\W_]+)?", plain(text))


def asks(text: str) -> bool:
    """“Is it 5?” does not count: it offers an answer."""
    return bool(_ASKING.search(plain(text)))


def is_talk(text: str) -> bool:
    """A question, a plea or a pleasantry."""
    said = plain(text)
    return bool(asks(said) or _STUCK.search(said) or _PLEASANTRY.fullmatch(said))


def denies(text: str) -> bool:
    return bool(_DENIAL.search(plain(text)))
