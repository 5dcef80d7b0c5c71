"""A model's own equalities are checked before a student reads them."""

import re
from collections.abc import Iterator

from chalkmark.dialogue.guards import Action, Ruling, Sentence
from chalkmark.maths import Limits, MathsError, equal, find_maths, to_text
from chalkmark.maths.tree import Call, Expr, Number, Op, Relation, Symbol, symbols, walk

_QUICKLY = Limits(seconds=0.5)
_CODE = re.compile(r"```.*?```|`[^`\n]+`", re.DOTALL)
# A sentence may show a false line in order to reject it, or use another arithmetic.
_NOT_ASSERTED = re.compile(
    r"(?i)\b(?:not|never|wrong|false|incorrect|mistake|slip|error|contradiction|impossible|absurd"
    r"|you (?:wrote|said|have|had|got)|binary|base|mod|modulo|remainder)\b|n['’]t\b"
)
_REWRITING = re.compile(
    r"(?i)\b(?:expand|simplif|factori[sz]|factor(?:ing|s)\b|distribut|identity)"
)
_SOLVING = re.compile(r"(?i)\b(?:equations?|sides?|solv\w+|if|when|suppose|set|setting)\b")


class EqualityGuard:
    """An equation may hold for some values only, so this judges just what must always hold:
    arithmetic, derivatives, integrals and limits, and what the sentence calls a rewriting."""

    name = "equalities"

    def review(self, sentence: Sentence) -> Ruling | None:
        prose = _CODE.sub(" ", sentence.text)
        if not sentence.by_model or "=" not in prose or _NOT_ASSERTED.search(prose):
            return None
        try:
            for left, right in _claims(prose):
                if _refuted(left, right):
                    claim = f"{to_text(left)} = {to_text(right)}"
                    return Ruling(Action.REFUSED, f"It said that {claim}, which is false.")
        except MathsError:
            return None
        return None


def _claims(prose: str) -> Iterator[tuple[Expr, Expr]]:
    rewrites = bool(_REWRITING.search(prose)) and not _SOLVING.search(prose)
    for fragment in find_maths(prose):
        if isinstance(fragment.expr, Relation):
            for left, sign, right in fragment.expr.links():
                if sign == "=" and _must_hold(left, right, rewrites):
                    yield left, right


def _must_hold(left: Expr, right: Expr, rewrites: bool) -> bool:
    if any(isinstance(node, Call) for side in (left, right) for node in walk(side)):
        return False
    if isinstance(left, Op) and left.name in ("derivative", "integral", "limit"):
        # In dy/dx, or in the derivative of y², y stands for a function that is defined elsewhere.
        body, variable, *_ = left.args
        own = symbols(variable)
        return symbols(body) <= own and symbols(right) <= own | {"C"}
    if not symbols(left) and not symbols(right):
        # "Step 2 = 15" and "line 1 = line 2" are labels, not sums.
        return not (isinstance(left, Number) and isinstance(right, Number))
    named = isinstance(left, Symbol) or isinstance(right, Symbol)
    return rewrites and not named and symbols(left) == symbols(right)


def _refuted(left: Expr, right: Expr) -> bool:
    if equal(to_text(left), to_text(right), limits=_QUICKLY).equal is not False:
        return False
    return not any(_rounds_to(*pair) for pair in ((left, right), (right, left)))


def _rounds_to(exact: Expr, written: Expr) -> bool:
    """People write 1/3 = 0.33, with or without a unit."""
    decimals = [
        node.text for node in walk(written) if isinstance(node, Number) and "." in node.text
    ]
    if len(decimals) != 1:
        return False
    ratio = f"({to_text(exact)})/({to_text(written)})"
    last_place = f"10^(-{len(decimals[0].partition('.')[2])})/{decimals[0]}"
    within = f"floor(abs({ratio} - 1)/({last_place}))"
    return equal(within, "0", limits=_QUICKLY).equal is not False
