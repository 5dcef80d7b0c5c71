"""A model may not call work right when the mathematics has not shown it to be."""

import re

from chalkmark.dialogue.guards import Action, Ruling, Sentence

_GOOD = (
    r"(?:correct|right|valid|accurate|perfect|flawless|fine|sound|good|great|excellent|spot[ -]on)"
)
_PRAISE = re.compile(
    rf"""
    \b(?:is|are|was|were|looks?|seems?|['’]s|['’]re)
        \ (?:(?:all|both|absolutely|exactly|completely|entirely|quite|totally|indeed|also)\ )?
        {_GOOD}\b(?![-?]|\ (?:to|that|angle|triangle|side|hand|place|question|time|idea|way)\b)
    | \b(?:good|great|nice|excellent|awesome|fantastic|perfect|brilliant|wonderful)
        \ (?:job|work|working|answer|solution|reasoning)\b
    | \b(?:well|nicely|perfectly|beautifully)\ (?:done|solved)\b
    | \b(?:congratulations|bravo|spot[ -]on|nailed\ it|keep\ it\ up)
    | \byou(?:['’]ve|\ have)?\ got\ it\b(?!\ wrong)
    | \byou(?:['’]ve|\ have)?
        \ (?:correctly\b|\w+ed\ [^.?!,]{{0,40}}\b(?:correctly|perfectly|properly)\b)
    | \b(?:no|not\ any)\ (?:mistakes?|errors?)\b | \bchecks\ out\b | [✓✔✅👍]
    | ^\W*(?:{_GOOD}|yes|exactly|indeed)\s*[!.,:]
    """,
    re.IGNORECASE | re.VERBOSE,
)


class PraiseGuard:
    """For a reply to work that was refuted, or could not be confirmed."""

    name = "praise"

    def review(self, sentence: Sentence) -> Ruling | None:
        asks = sentence.text.rstrip().endswith("?") and "!" not in sentence.text
        if sentence.by_model and not asks and _PRAISE.search(sentence.text.replace("*", "")):
            return Ruling(Action.REFUSED, "It praised work that has not been shown to be right.")
        return None
