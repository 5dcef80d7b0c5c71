"""What the two kinds of search see of a text: stemmed terms, and prose for the embedding model."""

import re
import threading
import unicodedata

import Stemmer

from chalkmark.materials.markup import FORMULA, plain
from chalkmark.materials.passages import Excerpt

_TYPESETTING = re.compile(
    r"\\(?:begin|end)\{\w+\*?\}|\\(?:left|right|text\w*|math\w+|[bB]igg?|q?quad|[cl]?dots|cdot"
    r"|displaystyle|operatorname|ds|amp)\b|\\[,;:! \\]"
)
_LONGEST_FORMULA = 20
_LONGEST_PROSE = 1000

_STOP_WORDS = frozenset(
    """a about above after again all also am an and any are as at be because been before being both
    but by can could did do does doing during each for from further had has have having he her here
    him his how i if in into is it its itself just ll may me might more most must my no nor not now
    of on once only or other our out over own please re s same shall she should so some such t than
    that the their them then there these they this those through to too until up ve very was we were
    what when where whether which while who whom why will with would you your""".split()  # noqa: SIM905
)
# How a question is put, which says nothing of what it is about.
_ASKING = frozenset(
    """answer briefly define describe discuss example examples explain give help meant mean means
    question response tell understand""".split()  # noqa: SIM905
)
_WORD = re.compile(r"[\u2e80-\u9fff\uac00-\ud7af]|[^\W_\u2e80-\u9fff\uac00-\ud7af]+")
_threads = threading.local()


def terms(markdown: str) -> list[str]:
    """Stems, without accents or stop words. Chinese, Japanese and Korean go by characters."""
    return _stems(_words(markdown))


def question_terms(question: str) -> list[str]:
    words = _words(question)
    return _stems([word for word in words if word not in _ASKING] or words)


def _words(markdown: str) -> list[str]:
    text = unicodedata.normalize("NFKD", _TYPESETTING.sub(" ", markdown)).casefold()
    text = unicodedata.normalize("NFC", re.sub(r"[\u0300-\u036f]|n['’]t\b|['’]s\b", "", text))
    return [word for word in _WORD.findall(text) if word not in _STOP_WORDS]


def _stems(words: list[str]) -> list[str]:
    if not hasattr(_threads, "stemmer"):
        _threads.stemmer = Stemmer.Stemmer("english")
    stems: list[str] = _threads.stemmer.stemWords(words)
    return stems


def prose(markdown: str) -> str:
    """Without markup, and with long formulas cut short: the model reads little of them."""
    text = FORMULA.sub(lambda match: _bare(match[0])[:_LONGEST_FORMULA], plain(markdown))
    return " ".join(re.sub(r"(?m)^(?:#+|[->]|```)|\|[ |-]*", " ", text).split())[:_LONGEST_PROSE]


def prose_of(excerpt: Excerpt) -> str:
    """A passage deep in a section is still about what its headings say."""
    own = {block.text for block in excerpt.blocks}
    context = [heading for heading in excerpt.path[-3:] if heading not in own]
    return prose(". ".join([*context, excerpt.text]))


def _bare(latex: str) -> str:
    return " ".join(re.sub(r"[\\{}$&]", " ", _TYPESETTING.sub(" ", latex)).split())
