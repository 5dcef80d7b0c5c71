"""Words that say what a piece of mathematics is for."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


SUPPOSING = _words(
    "if let suppose assume assuming try trying test testing check checking case when at for set "
    "setting put putting choose take consider whether example unless either"
)
TESTING = _words("if suppose assume assuming try trying test testing check checking whether verify")
DENYING = _words(
    "not no never false wrong reject rejected rejecting extraneous discard discarded impossible "
    "contradiction contradicts invalid fails cannot can't doesn't don't isn't won't aren't exclude "
    "excluded ignore spurious incorrect mistake undefined neither nor outside"
)
APPROXIMATING = _words(
    "about approximately approx roughly around nearly almost round rounded rounding rounds "
    "remainder quotient nearest"
)
TRANSFORMING = _words(
    "⇒ simplify simplifies simplifying simplified expand expanding expands rearrange rearranging "
    "factor factoring factorise factorising combine combining collect collecting distribute "
    "distributing divide dividing multiply multiplying subtract subtracting solve solving isolate "
    "becomes rewrite rewritten"
)
YIELDING = _words("is are = ≈ gives giving get gets got becomes to equals be leaves yields") | (
    APPROXIMATING
)
CONCLUDING = _words("answer ans final result solution solutions")
GUESSING = _words("inspection clearly obviously guess")
NEW_CLAUSE = _words("so therefore hence thus then but because since ⇒ , ; and")
OPERATORS = _words("grad div curl proj dim span ker nullity var arg re im conj sgn inv")
"""They take the next letter as their argument, but are not read as mathematics."""
JOINING = _words(", ; or and quad $")
OTHER_ARITHMETIC = _words("mod modulo base binary octal hexadecimal congruent \\pmod \\mod \\bmod")
TENDING = _words("tends approaches converges")
