"""The voice rules: under 45 words, one question mark, no em dash, no verdict, on the theme."""

import re
from collections.abc import Sequence

from chalkmark.dialogue.guards import Action, Ruling, Sentence
from chalkmark.dialogue.routines.state import Line
from chalkmark.reflection.codes import Theme

MOST_WORDS = 44
MOST_WORDS_IN_A_QUESTION = 22
"""Of the student's own. After a safety pause a question is asked again with no guard to fit it."""

_SHORTEST_QUOTE = 10
# The strictest count: “didn't” is two words, and so is a word beside a lone symbol.
_WORD = re.compile(r"\w+|(?<!\S)[^\w\s]+(?!\S)")
_DASH = re.compile(r"\s*(?:[‒–—―⸺⸻﹘︱]+|-{2,}|(?<=\s)-(?=\s))\s*")
_QUESTION_MARKS = re.compile(r"[?？¿؟⁇⁈⁉‽❓❔﹖]+")
_QUOTE = re.compile(r"“([^“”]*)”")
_SENTENCE = re.compile(r"(?:“[^“”]*”|[^.!?])+[.!?]*\s*")
_LOOSE_END = re.compile(
    r"(?:[\s,;:]+(?:a|an|the|and|or|but|so|to|of|in|on|at|for|with|that|we|i|is|was|our|my))*\W*$",
    re.IGNORECASE,
)
_JUDGING = (
    r"good|great|bad|poor|excellent|amazing|awesome|fantastic|wonderful|perfect|brilliant|terrible"
    r"|awful|strong|weak|solid|smart|wise|nice|impressive|effective|ineffective|successful|healthy"
    r"|unhealthy|productive|unproductive|efficient|inefficient|sloppy|messy|wrong|right|correct"
)
_VERDICT = re.compile(
    rf"""\b(?:
      (?:{_JUDGING})\ (?:job|work|team\w*|call|idea|plan|move|choice|decision|strategy|effort
        |meeting|answer|thinking|approach|leader\w*|communication|collaboration|progress|goal)
    | (?:that|this|it|you|team|meeting|plan|sounds?|seems?|looks?)(?:['’](?:s|re)|\ (?:is|was|are
        |were|like|did))?(?:\ (?:a|an|so|very|really|pretty|such|quite|not))*\ (?:{_JUDGING})
    | ^(?:{_JUDGING})(?=\s*[,.!]) | well\ done | (?:did|handled\ \w+|done)\ (?:\w+\ )?(?:well|badly)
    | poorly | proud\ of\ you | (?:you|team|they)\ (?:all\ |really\ )?(?:should\w*|ought|must
        |needs?\ to|failed|messed\ up|nailed|crushed) | should(?:n['’]t|\ not)?\ have
    | why\ (?:didn['’]t|don['’]t|not) | fault | mistake | failure | lazy | dysfunctional
    | disorgani[sz]ed | impressive | excellent | i\ (?:saw|noticed|watched|recommend|suggest)
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_OF_THEME: dict[str, str] = {
    Theme.GOALS: r"goal|aim|trying|task|priorit|get done|same page|agree",
    Theme.PLAN: r"plan|split|divid|role|who (?:would|did|does|was)|strateg|approach|decid",
    Theme.ADAPTING: r"track|notic|chang|adjust|adapt|progress|check|switch|realis|realiz",
    Theme.MOTIVATION: r"mood|energy|feel|felt|motivat|frustrat|stress|vibe|keep going",
    Theme.EVALUATION: r"look\w* back|keep|differently|overall|again|work\w* together",
}
_OF_PEOPLE = re.compile(r"\b(?:you|your|team\w*|\w+one|\w+body|people|who|group)\b", re.IGNORECASE)
_EVERYDAY = re.compile(r"wh\w+|th(?:at|is|e\w+)|with|your|team|were|about|have|from|today")


def word_count(text: str) -> int:
    return len(_WORD.findall(text))


def is_verdict(text: str) -> bool:
    return bool(_VERDICT.search(text.strip()))


def without_dashes(text: str) -> str:
    return _DASH.sub(", ", text)


def without_questions(text: str) -> str:
    return _QUESTION_MARKS.sub(".", text)


def shortened(text: str, most: int) -> str:
    words = list(_WORD.finditer(text))
    if len(words) <= most:
        return text
    kept = text[: words[most].start()]
    whole_words = kept.rpartition(" ")[0] or kept
    return _LOOSE_END.sub("", whole_words) + "…"


def fitted(lines: Sequence[str]) -> list[str]:
    """A turn's lines within the rules. The last question stays; a line may come back empty."""
    parts = [
        (at, sentence)
        for at, line in enumerate(lines)
        for sentence in _SENTENCE.findall(_QUESTION_MARKS.sub("?", without_dashes(line)))
        if not is_verdict(_QUOTE.sub("", sentence))
    ]
    texts = [_QUOTE.sub(lambda quote: quote[0].replace("?", ""), text) for _, text in parts]
    for at in [at for at, text in enumerate(texts) if "?" in text][:-1]:
        texts[at] = ""
    texts = _within_length(texts)
    return [
        "".join(text for (of, _), text in zip(parts, texts, strict=True) if of == at).strip()
        for at in range(len(lines))
    ]


def _within_length(sentences: list[str]) -> list[str]:
    """Quotations give way first, then the earliest sentences."""
    for most in range(MOST_WORDS, _SHORTEST_QUOTE - 1, -1):
        texts = [_with_quotes_of(most, sentence) for sentence in sentences]
        if word_count(" ".join(texts)) <= MOST_WORDS:
            return texts
    said = [at for at, text in enumerate(texts) if text]
    kept = next((at for at in said if "?" in texts[at]), said[-1])
    for at in said:
        if at != kept and word_count(" ".join(texts)) > MOST_WORDS:
            texts[at] = ""
    if word_count(texts[kept]) > MOST_WORDS:
        texts[kept] = shortened(texts[kept], MOST_WORDS - 1) + "?" * ("?" in texts[kept])
    return texts


def _with_quotes_of(most: int, text: str) -> str:
    return _QUOTE.sub(lambda quote: f"“{shortened(quote[1], most)}”", text)


class VoiceGuard:
    """Authored lines are fitted as one turn. A model gets the room of the line that it words."""

    name = "voice"

    def __init__(self, lines: Sequence[Line], theme: str) -> None:
        texts = fitted([line.text for line in lines])
        self._fitted = {line.text: text for line, text in zip(lines, texts, strict=True)}
        at = next((at for at, line in enumerate(lines) if line.instruction), len(lines))
        self._plain = lines[at].text if at < len(lines) else ""
        self._before, self._after = (word_count(" ".join(t)) for t in (texts[:at], texts[at + 1 :]))
        self._asks = "?" in "".join(texts[at : at + 1])
        self._theme = theme

    def review(self, sentence: Sentence) -> Ruling | None:
        text = sentence.text.strip()
        model_has_spoken = word_count(sentence.released) > self._before
        if sentence.by_model:
            said = " ".join(_QUESTION_MARKS.sub("?", without_dashes(text)).split())
            if model_has_spoken and self._objection(said, sentence.released):
                return Ruling(Action.DROPPED, "Enough has been said.")
            if self._asks and "?" not in said:
                return Ruling(Action.DROPPED, "Only the question is wanted.")
            if objection := self._objection(said, sentence.released):
                return Ruling(Action.REFUSED, objection)
        elif text == self._plain and model_has_spoken:
            return Ruling(Action.DROPPED, "The model has said this.")
        else:
            said = self._fitted[text] if text in self._fitted else fitted([text])[0]
            said = _QUOTE.sub(lambda quote: quote[0].replace("$", r"\$"), said)
        if not said:
            return Ruling(Action.DROPPED, "It does not fit the voice rules.")
        spacing = sentence.text[len(sentence.text.rstrip()) :]
        return (
            None if said == text else Ruling(Action.MENDED, "Fitted to the voice.", said + spacing)
        )

    def _objection(self, text: str, released: str) -> str | None:
        room = MOST_WORDS - word_count(released) - self._after
        if (released + text).count("?") > self._asks or (self._asks and not text.endswith("?")):
            return "Ask exactly one question." if self._asks else "Ask no question."
        if word_count(text) > room:
            return f"Use at most {max(room - 5, 5)} words."
        if is_verdict(text):
            return "Give no praise, blame or advice: you did not see the meeting."
        if re.search(r"[*_`#<>\[\]{}$\\|&]", text):
            return "Write plain words, with no formatting."
        if not self._is_on_theme(text):
            return "Keep to what the plain version is about, and to how the team worked."
        return None

    def _is_on_theme(self, text: str) -> bool:
        shared = _stems(text) & _stems(self._plain)
        if not self._asks:
            return len(shared) >= 2
        themes = {
            theme for theme, cues in _OF_THEME.items() if re.search(cues, text, re.IGNORECASE)
        }
        strays = themes and self._theme not in themes and len(shared) < 2
        follows = shared or self._theme in themes
        return bool(_OF_PEOPLE.search(text) and follows and not strays)


def _stems(text: str) -> set[str]:
    return {
        word[:5] for word in re.findall(r"[a-z]{4,}", text.lower()) if not _EVERYDAY.fullmatch(word)
    }
