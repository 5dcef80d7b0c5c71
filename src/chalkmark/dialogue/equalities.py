"""A model's own equalities are checked before a student reads them."""

import re
from contextlib import suppress

from chalkmark.dialogue.guards import Action, Ruling, Sentence
from chalkmark.marking import false_equalities
from chalkmark.maths import Limits, MathsError

_QUICKLY = Limits(seconds=1)
_CODE = re.compile(r"```.*?```|`[^`\n]+`", re.DOTALL)
# A sentence may show a false line in order to reject it, or use another arithmetic.
_NOT_ASSERTED = re.compile(
    r"(?i)\b(?:not|never|wrong|false|incorrect|mistake|slip|error|contradiction|impossible|absurd"
    r"|you (?:wrote|said|have|had|got)|binary|base|mod|modulo|remainder)\b|n['’]t\b"
)


class EqualityGuard:
    name = "equalities"

    def review(self, sentence: Sentence) -> Ruling | None:
        prose = _CODE.sub(" ", sentence.text)
        if not sentence.by_model or "=" not in prose or _NOT_ASSERTED.search(prose):
            return None
        with suppress(MathsError):
            for claim in false_equalities(prose, limits=_QUICKLY):
                return Ruling(Action.REFUSED, f"It said that {claim.text}, which is false.")
        return None
