"""Solutions of simultaneous equations, by elimination and then back-substitution."""

from collections.abc import Sequence
from dataclasses import dataclass

from chalkmark.maths import scalars
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.evaluation import Point, try_scalar
from chalkmark.maths.polynomials import Polynomial, Ring
from chalkmark.maths.roots import find_roots
from chalkmark.maths.sampling import generic_value
from chalkmark.maths.tree import Expr, symbols

_MOST_POINTS = 64
_TURNS = (1, 0, 4, 5, 7, 2)


@dataclass(frozen=True, slots=True)
class Solutions:
    points: tuple[Point, ...]
    """All of them if no symbol is `free`, and otherwise a sample."""
    free: frozenset[str] = frozenset()
    """Symbols that were given arbitrary values."""
    complete: bool = True


def solve(
    zeros: Sequence[Expr], names: frozenset[str] = frozenset(), *, real: bool = True
) -> Solutions:
    """Points, covering `names` too, at which each expression in `zeros` is zero."""
    names = names.union(*map(symbols, zeros))
    try:
        order = _triangular(zeros)
    except UndefinedError:
        return Solutions(())
    if order is None:
        return Solutions(())
    free = set(names) - {name for name, _ in order}
    points: list[Point] = []
    complete = True
    for turn in _TURNS:
        found: list[Point] = [{name: generic_value(name, turn) for name in free}]
        for name, expr in reversed(order):
            found, certain, loose = _extend(found, name, expr, turn, real)
            complete = complete and certain
            free |= {name} if loose else set()
        points += [point for point in found if _satisfies(zeros, point)]
        free -= {name for name, _ in order} if not points else set()
        if not free or (points and turn != _TURNS[0]):
            break
    return Solutions(tuple(points), frozenset(free), complete)


def _extend(
    points: list[Point], name: str, expr: Expr, turn: int, real: bool
) -> tuple[list[Point], bool, bool]:
    extended: list[Point] = []
    complete, loose = True, False
    for point in points:
        try:
            roots = find_roots(expr, name, point, real=real)
        except UndefinedError:
            continue
        values = (generic_value(name, turn),) if roots.everywhere else roots.values
        extended += [{**point, name: value} for value in values]
        complete, loose = complete and roots.complete, loose or roots.everywhere
    return extended[:_MOST_POINTS], complete and len(extended) <= _MOST_POINTS, loose


def _satisfies(zeros: Sequence[Expr], point: Point) -> bool:
    values = (try_scalar(expr, point) for expr in zeros)
    return all(value is not None and scalars.may_be_zero(value) for value in values)


def _triangular(zeros: Sequence[Expr]) -> list[tuple[str, Expr]] | None:
    """Each unknown with an equation that holds none of the earlier ones; None if inconsistent."""
    ring = Ring(zeros)
    pending = [ring.quotient(expr)[0] for expr in zeros]
    order: list[tuple[str, Expr]] = []
    solved_first: list[tuple[str, Expr]] = []
    known: set[str] = set()
    while True:
        if any(each.is_constant() and not each.is_zero() for each in pending):
            return None
        pending = [each for each in pending if ring.symbols(each) - known]
        if not pending:
            return order + solved_first[::-1]
        if choice := _pivot(ring, pending, known):
            name, pivot = choice
            pending = [
                ring.eliminate(name, pivot, each) if name in ring.symbols(each) else each
                for each in pending
                if each is not pivot
            ]
            order.append((name, ring.expression(pivot)))
            continue
        alone = next((each for each in pending if len(ring.symbols(each) - known) == 1), None)
        if alone is None:
            raise UndecidedError("These equations could not be solved together.")
        (name,) = ring.symbols(alone) - known
        solved_first.append((name, ring.expression(alone)))
        known.add(name)


def _pivot(ring: Ring, pending: list[Polynomial], known: set[str]) -> tuple[str, Polynomial] | None:
    """The unknown that is cheapest to eliminate, and the equation to do it with."""
    options: list[tuple[tuple[int, ...], str, int]] = []
    for name in frozenset().union(*map(ring.symbols, pending)) - known:
        degrees = {
            i: ring.degree(x, name) for i, x in enumerate(pending) if name in ring.symbols(x)
        }
        if None in degrees.values() and len(degrees) > 1:
            continue
        for index, degree in degrees.items():
            cost = (
                degree or 99,
                -name.count("'"),
                pending[index].total_degree(),
                len(pending[index]),
            )
            options.append((tuple(map(int, cost)), name, index))
    if not options:
        return None
    _, name, index = min(options)
    return name, pending[index]
