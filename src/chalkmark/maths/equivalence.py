"""What it means for two answers of each kind to be the same."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from chalkmark.maths import conditions, scalars, systems
from chalkmark.maths.comparison import Equality, compare
from chalkmark.maths.conditions import SETS, holds, is_condition, membership, plain
from chalkmark.maths.derivatives import derivative
from chalkmark.maths.evaluation import Point, describe, try_evaluate, try_scalar
from chalkmark.maths.matrices import Matrix
from chalkmark.maths.named_sets import compare_named_sets
from chalkmark.maths.printing import to_text
from chalkmark.maths.reading.calculus import main_variable
from chalkmark.maths.rounding import figures, half_place, is_decimal
from chalkmark.maths.sampling import describe_point, friendly_points, generic_points
from chalkmark.maths.statements import compare_statements
from chalkmark.maths.tree import (
    CALCULUS,
    NO_DIMENSION,
    Call,
    Expr,
    Op,
    Relation,
    Symbol,
    Unit,
    children,
    div,
    equation,
    has_op,
    is_op,
    numbers,
    op,
    sign_choices,
    sub,
    symbols,
)
from chalkmark.maths.units import (
    describe_dimension,
    dimension_of,
    has_dimension,
    in_kelvin,
    units_in,
    without_units,
)
from chalkmark.maths.vectors import with_vectors

_ARRAYS = ("tuple", "list", "matrix")
_SAME_FORM = Equality(True, "They are the same.", "proved")


def _differ(evidence: str) -> Equality:
    return Equality(False, evidence, "proved")


def _all(results: Sequence[Equality]) -> Equality:
    """The weakest of them: a difference, else a doubt, else a sample, else a proof."""
    return min(
        results,
        key=lambda r: (r.equal is not False, r.equal is True, r.method == "proved"),
        default=_SAME_FORM,
    )


@dataclass(frozen=True, slots=True)
class Matcher:
    assumption: Expr

    def match(self, a: Expr, b: Expr) -> Equality:
        if a == b:
            return _SAME_FORM
        a, b = _shortened(a), _shortened(b)
        if is_condition(a) and is_condition(b):
            return self._statements(a, b)
        if is_condition(a) or is_condition(b):
            return self._statement_and_value(*((a, b) if is_condition(a) else (b, a)))
        if any(
            is_op(x, "union", "intersection", "without", "reals", "open_closed", "closed_open")
            for x in (a, b)
        ):
            return compare_named_sets(a, b) or self._regions(a, b)
        if (first := _members(a)) is not None or _members(b) is not None:
            return self._collections(a, b) if first is not None else self._collections(b, a)
        if has_op(a, *_ARRAYS) != has_op(b, *_ARRAYS):
            a, b = with_vectors(a), with_vectors(b)
        if _differ_in_shape(a, b):
            return _differ("They differ in shape.")
        if is_op(a, *_ARRAYS, "row", "ratio") or is_op(b, *_ARRAYS, "ratio"):
            return self._ordered(a, b)
        return self._quantities(a, b) if units_in(a) or units_in(b) else self._expressions(a, b)

    def _allows(self, point: Point) -> bool:
        parts = children(self.assumption)
        return all(holds(part, point) for part in parts if symbols(part) <= set(point))

    def _expressions(self, a: Expr, b: Expr) -> Equality:
        if has_op(a, "integral") != has_op(b, "integral") or is_op(a, "integral"):
            name = main_variable(a)
            a, b = derivative(a, name), derivative(b, name)
        found = compare(a, b, allowed=self._allows, points=self._constrained_points(a, b))
        if found.same is None and not symbols(a) | symbols(b):
            found = compare(a, b, real=False)
        if found.same:
            exactly = found.method == "proved"
            said = (
                "Their difference is exactly zero."
                if exactly
                else "They agree at every point tried."
            )
            return Equality(True, said, found.method)
        if found.left is None or found.right is None:
            return _by_size(a, b) or self._by_domain(a, b) or Equality(None, found.reason)
        left, right = describe(found.left), describe(found.right)
        if left == right:
            left, right = describe(found.left, 17), describe(found.right, 17)
        where = f"At {describe_point(found.point)} the" if found.point else "The"
        return _differ(f"{where} first is {left} and the second is {right}.")

    def _by_domain(self, a: Expr, b: Expr) -> Equality | None:
        """√x and √(-x) each have values, but never at the same point."""
        if has_op(sub(a, b), *CALCULUS):
            return None
        points = list(filter(self._allows, generic_points(symbols(a) | symbols(b))))
        ours, theirs = ([x for x in points if try_scalar(e, x) is not None] for e in (a, b))
        if not ours or not theirs or any(point in theirs for point in ours):
            return None
        return _differ(f"At {describe_point(ours[0])} only the first has a real value.")

    def _constrained_points(self, a: Expr, b: Expr) -> list[Point] | None:
        """Points that meet the assumptions, where sampling at large would miss them."""
        parts = [part for part in children(self.assumption) if isinstance(part, Relation)]
        names = symbols(a) | symbols(b) | symbols(self.assumption)
        if zeros := [sub(*part.args) for part in parts if part.signs == ("=",)]:
            return list(systems.solve(zeros, names).points) * 3
        if len(names) != 1 or not parts:
            return None
        (name,) = names
        edges, _ = conditions.critical_points([self.assumption], name, {})
        near = [
            {name: scalars.plus(x, Fraction(step, 1009))}
            for x in edges
            for step in (-97, -7, 11, 89)
        ]
        return [*friendly_points(names), *near, *generic_points(names)]

    def _quantities(self, a: Expr, b: Expr) -> Equality:
        if has_dimension(a) and has_dimension(b):
            first, second = dimension_of(a), dimension_of(b)
            if first and second and first != second:
                ours, theirs = describe_dimension(first), describe_dimension(second)
                return _differ(f"The first is in {ours} and the second in {theirs}.")
            a, b = in_kelvin(a), in_kelvin(b)
            exact = self._expressions(a, b)
            converted = _is_inexact_conversion(a, b)
            return (
                Equality(True, "They agree to the precision written.", "sampled")
                if converted
                else exact
            )
        if has_dimension(a) or has_dimension(b):
            unit = describe_dimension(dimension_of(a if has_dimension(a) else b) or NO_DIMENSION)
            if self._expressions(without_units(a), without_units(b)).equal:
                return Equality(None, f"The numbers agree, but only one has a unit ({unit} in SI).")
            return _differ("The numbers differ, and only one has a unit.")
        found = self._expressions(a, b)
        if not found.equal and bool(units_in(a)) != bool(units_in(b)) and not _is_a_share(a, b):
            bare = self._expressions(without_units(a), without_units(b))
            return bare if bare.equal else found
        return found

    def _ordered(self, a: Expr, b: Expr) -> Equality:
        if is_op(a, "ratio") and is_op(b, "ratio") and len(children(a)) == len(children(b)):
            a, b = (op("list", *(div(x, children(r)[-1]) for x in children(r))) for r in (a, b))
        elif {x.name for x in (a, b) if isinstance(x, Op)} == {"tuple", "list"} and len(
            children(a)
        ) == 2:
            return _differ("One has round brackets and the other square ones.")
        if not (isinstance(a, Op) and isinstance(b, Op) and a.name == b.name):
            if has_op(a, *_ARRAYS) != has_op(b, *_ARRAYS):
                return _differ("Only one of them is a matrix or a list.")
            return self._expressions(a, b)
        if len(a.args) != len(b.args):
            return _differ("They differ in shape.")
        return _all([self.match(x, y) for x, y in zip(a.args, b.args, strict=True)])

    def _collections(self, a: Expr, b: Expr) -> Equality:
        if is_op(a, "items") and is_op(b, "tuple", "list"):
            return self.match(op("tuple", *children(a)), op("tuple", *children(b)))
        ours, theirs = (found if (found := _members(x)) is not None else [x] for x in (a, b))
        results = []
        for members, others in ((ours, theirs), (theirs, ours)):
            for member in members:
                alike = [x for x in others if is_op(x, "set") == is_op(member, "set")]
                matches = [self.match(member, other) for other in alike]
                best = next(
                    (m for wanted in (True, None) for m in matches if m.equal is wanted), None
                )
                results.append(best or _differ(f"Only one of them holds {to_text(member)}."))
        whole = _all(results)
        return Equality(True, "They have the same members.", whole.method) if whole.equal else whole

    def _regions(self, a: Expr, b: Expr) -> Equality:
        if not is_op(a, *SETS) or not is_op(b, *SETS):
            return _differ("Only one of them is a set.")
        member = Symbol("x") if "x" not in symbols(a) | symbols(b) else Symbol("the member")
        return self._conditions(membership(member, a), membership(member, b))

    def _statement_and_value(self, statement: Expr, value: Expr) -> Equality:
        parts = children(statement) if is_op(statement, "and", "or") else (statement,)
        named = [part for part in parts if isinstance(part, Relation) and _assigns(part)]
        if is_op(value, "tuple") and symbols(statement) <= set("xyz"):
            named.sort(key=lambda part: to_text(part.args[0]))
        values = [part.args[-1] for part in named]
        if values and len(values) == len(parts):
            # x₁ and x₂ number the roots of one equation, and those have no order.
            letters = {name.partition("_")[0] for part in named for name in symbols(part.args[0])}
            is_listed = is_op(value, "tuple") or (is_op(value, "items") and len(letters) > 1)
            in_order = is_op(statement, "and") and is_listed
            gathered = (
                values[0] if len(values) == 1 else op("tuple" if in_order else "items", *values)
            )
            return self.match(gathered, value)
        names = symbols(statement) - symbols(value)
        if is_op(value, *SETS) and len(names) == 1:
            return self._conditions(plain(statement), membership(Symbol(min(names)), value))
        return _differ("One is a statement and the other a value.")

    def _statements(self, a: Expr, b: Expr) -> Equality:
        if isinstance(a, Relation) and isinstance(b, Relation) and a.signs == b.signs == ("=",):
            if a.args[0] == b.args[0] and _assigns(a) and _assigns(b):
                return self.match(a.args[1], b.args[1])
            if a.args[0] == a.args[1] and b.args[0] == b.args[1]:
                return Equality(True, "Both are always true.", "proved")
            if has_op(a, "matrix", "tuple", "list") or not symbols(a) | symbols(b):
                return _either(self._sides(a.args, b.args), self._sides(a.args, b.args[::-1]))
        return self._conditions(plain(a), plain(b))

    def _sides(self, ours: Sequence[Expr], theirs: Sequence[Expr]) -> Equality:
        return _all([self.match(x, y) for x, y in zip(ours, theirs, strict=True)])

    def _conditions(self, a: Expr, b: Expr) -> Equality:

        return compare_statements(a, b, self.assumption)


def _either(first: Equality, second: Equality) -> Equality:
    return second if second.equal else first


def _assigns(relation: Relation) -> bool:
    """`x = 3`, `f(x) = x²` or `(p, q) = (1, 2)`: a name for the value on the right."""
    name, value = relation.args[0], relation.args[-1]
    if not set(relation.signs) <= {"=", "≈"}:
        return False
    if isinstance(name, Call) or is_op(
        name, "derivative", "prime", "ratio", "integral", "det", "blank"
    ):
        return True
    is_name = isinstance(name, Symbol) or is_op(name, "tuple")
    return is_name and not symbols(name) & symbols(value)


def _shortened(expr: Expr) -> Expr:
    """A chain of working, such as `x = 1 + 2 = 3 ≈ 3.0`, stands for its last exact result."""
    if not isinstance(expr, Relation) or not set(expr.signs) <= {"=", "≈"}:
        return expr
    first, last = expr.args[0], expr.args[max(1, "".join(expr.signs).rfind("=") + 1)]
    if is_op(first, "blank") or (len(expr.signs) > 1 and not symbols(first)):
        return last
    is_system = len(expr.signs) > 1 and all(map(symbols, expr.args[:-1])) and not symbols(last)
    return expr if is_system else equation(first, last)


def _members(expr: Expr) -> list[Expr] | None:
    if is_op(expr, "set", "items"):
        return [choice for member in children(expr) for choice in sign_choices(member)]
    choices = sign_choices(expr)
    return choices if len(choices) > 1 else None


def _is_inexact_conversion(a: Expr, b: Expr) -> bool:
    """`100 km/h` and `27.8 m/s`: one is the other converted and rounded."""
    if units_in(a) == units_in(b):
        return False
    if all(
        str(unit.factor).rstrip("0") in ("1", "1/1") and not unit.offset
        for unit in units_in(a) + units_in(b)
    ):
        return False
    # Only the longer of the two can be the other one converted.
    longest = max(map(figures, numbers(op("list", without_units(a), without_units(b)))), default=0)
    fewest = max(longest, 3 if _divide_evenly(units_in(a), units_in(b)) else 2)
    slack = half_place(
        lambda number: figures(number) >= max(fewest, 0 if is_decimal(number) else 3)
    )
    return bool(compare(a, b, slack=slack).same) and not compare(a, b).same


def _divide_evenly(ours: Sequence[Unit], theirs: Sequence[Unit]) -> bool:
    """An hour is exactly 60 minutes, so 1.5 h is not a rounding of 92 min."""
    factors = sorted(unit.factor for unit in (*ours, *theirs))
    return len(factors) == 2 and (factors[1] / factors[0]).denominator == 1


def _is_a_share(a: Expr, b: Expr) -> bool:
    """A bare 25 may be 25% without its sign, but a bare 0.5 is a half and not 0.5%."""
    marked, bare = (a, b) if units_in(a) else (b, a)
    value = try_scalar(bare)
    is_percentage = any(unit.factor == Fraction(1, 100) for unit in units_in(marked))
    return is_percentage and value is not None and scalars.magnitude(value) <= 1


def _differ_in_shape(a: Expr, b: Expr) -> bool:
    """In working a row may stand for a column, but as matrices they are not the same."""
    if not (has_op(a, "matrix") and has_op(b, "matrix")):
        return False
    point = next(generic_points(symbols(a) | symbols(b)))
    first, second = try_evaluate(a, point), try_evaluate(b, point)
    return isinstance(first, Matrix) and isinstance(second, Matrix) and first.shape != second.shape


def _by_size(a: Expr, b: Expr) -> Equality | None:
    """A tower of powers is too large to work out, yet plainly larger than an ordinary number."""
    for tower, other in ((a, b), (b, a)):
        value = try_scalar(other)
        if value is not None and scalars.magnitude(value) < 1e300 and _is_enormous(tower):
            return _differ(f"One is {describe(value)} and the other is far larger.")
    return None


def _is_enormous(expr: Expr) -> bool:
    if (value := try_scalar(expr)) is not None:
        return scalars.to_float(value) > 1e15
    match expr:
        case Op("pow", (base, exponent)) if (size := try_scalar(base)) is not None:
            return scalars.to_float(size) >= 2 and _is_enormous(exponent)
        case Op("factorial", (inner,)):
            return _is_enormous(inner)
    return False
