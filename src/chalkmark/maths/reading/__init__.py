"""One grammar for keyboard mathematics, LaTeX, Unicode and mathematics inside sentences.

Text is scanned into tokens, runs of letters are told apart as words, units, functions or
variables, and each stretch of mathematics between words is parsed. Nothing is ever evaluated.
"""

from chalkmark.maths.reading.fragments import Fragment, find_maths, read, read_fragments
from chalkmark.maths.reading.notation import Choices, Notation
from chalkmark.maths.reading.survey import survey

__all__ = ["Choices", "Fragment", "Notation", "find_maths", "read", "read_fragments", "survey"]
