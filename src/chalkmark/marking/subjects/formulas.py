"""Reads the mathematics in a subject file."""

from functools import lru_cache

from chalkmark.marking.subjects.schema import Subject
from chalkmark.maths import MathsError, ReadError, read
from chalkmark.maths.reading import Notation
from chalkmark.maths.tree import Expr, Relation, symbols

_QUANTITY = Notation(bare=True, physical=True)


@lru_cache(maxsize=2048)
def read_formula(text: str, names: frozenset[str] = frozenset()) -> Relation:
    """With `names`, the symbols of a physical subject, every letter is a plain variable."""
    letters = frozenset("ei" if names else "")
    functions = frozenset("" if names else "fg")
    notation = Notation(bare=True, names=names, plain_letters=letters, functions=functions)
    formula = read(text, notation)
    if not isinstance(formula, Relation) or formula.signs != ("=",):
        raise ReadError("It must be one equation.")
    return formula


@lru_cache(maxsize=1024)
def read_quantity(text: str) -> Expr:
    quantity = read(text, _QUANTITY)
    if unknown := symbols(quantity):
        raise ReadError(f"“{min(unknown)}” is not a unit.")
    return quantity


def names_of(subject: Subject) -> frozenset[str]:
    return frozenset([*subject.symbols, *subject.constants] if subject.physical else ())


def faults_in(subject: Subject) -> list[str]:
    """A sentence for each formula, unit or value that cannot be used."""
    names = names_of(subject)
    formulas = [text for law in subject.laws for text in law.formula]
    formulas += [text for error in subject.errors.values() for text in error.wrong]
    quantities = [f"1 {variable.unit}" for variable in subject.symbols.values()]
    quantities += [text for constant in subject.constants.values() for text in constant.values]
    ordered = {name for order in subject.orders for name in (order.lesser, order.greater)}
    faults = [f"orders: {name} is not among the symbols." for name in sorted(ordered - names)]
    for text in formulas + quantities:
        try:
            used = symbols(read_formula(text, names) if text in formulas else read_quantity(text))
        except MathsError as error:
            faults.append(f"“{text}”: {error}")
        else:
            unlisted = sorted(used - names) if subject.physical else []
            faults += [f"“{text}”: {name} is not among the symbols." for name in unlisted]
    return faults
