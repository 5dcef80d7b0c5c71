"""What the names in a solution stand for."""

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from chalkmark.maths.budget import tick
from chalkmark.maths.derivatives import Differentiator
from chalkmark.maths.errors import UndecidedError
from chalkmark.maths.reading.calculus import main_variable
from chalkmark.maths.tree import (
    BINDERS,
    ONE,
    Call,
    Expr,
    Number,
    Op,
    Symbol,
    div,
    map_children,
    mul,
    size,
    substitute,
    symbols,
)

Rules: TypeAlias = Callable[[str, Set[str]], Differentiator]

_LARGEST = 4000


@dataclass(frozen=True, slots=True)
class Definitions:
    values: Mapping[Expr, Expr] = field(default_factory=dict)
    """Keyed by symbols, by y' for a derivative, and by anything else the student gave a value."""
    parameters: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    variable: str = "x"
    dependent: frozenset[str] = frozenset()
    """Unknown functions of `variable`, such as the y of an implicit curve."""
    rules: Rules = Differentiator

    def key(self, name: Expr) -> Expr:
        """One spelling for `y'`, `dy/dx` and `y'(x)`."""
        match name:
            case Call(letter, args, primes) if self._are_parameters(letter, args):
                return Symbol(letter + "'" * primes)
            case Op("prime", (inner,)) if isinstance(key := self.key(inner), Symbol):
                return Symbol(key.name + "'")
            case Op("derivative", (inner, Symbol(by))) if by == self.variable:
                key = self.key(inner)
                return Symbol(key.name + "'") if isinstance(key, Symbol) else name
        return name

    def _are_parameters(self, letter: str, args: tuple[Expr, ...]) -> bool:
        names = tuple(
            arg.name for arg in args if isinstance(arg, Symbol) and not arg.name.isupper()
        )
        if letter in self.parameters or Symbol(letter) in self.values:
            return names == self.parameters.get(letter, (self.variable,)) and len(args) == len(
                names
            )
        return len(names) == len(args) and not any(arg in self.values for arg in args)

    def __contains__(self, name: Expr) -> bool:
        return self.key(name) in self.values

    def define(self, name: Expr, value: Expr) -> "Definitions":
        key, parameters = self.key(name), dict(self.parameters)
        if isinstance(name, Call) and isinstance(key, Symbol):
            parameters[name.name] = tuple(min(symbols(arg)) for arg in name.args)
        return replace(self, values={**self.values, key: value}, parameters=parameters)

    def without(self, *letters: str) -> "Definitions":
        """Forgets the letters, and their derivatives."""

        def stays(key: Expr) -> bool:
            return not any(name.rstrip("'") in letters for name in symbols(key))

        return replace(self, values={key: x for key, x in self.values.items() if stays(key)})

    def resolve(self, expr: Expr) -> Expr:
        """`expr` with every name replaced and every derivative carried out."""
        resolved = self._resolve(expr, frozenset())
        if size(resolved) > _LARGEST:
            raise UndecidedError("This is too large to work out.")
        return resolved

    def differentiate(self, resolved: Expr, variable: str | None = None) -> Expr:
        variable = variable or self.variable_of(resolved)
        dependent = self.dependent if variable == self.variable else frozenset()
        return self.rules(variable, dependent)(resolved)

    def variable_of(self, resolved: Expr) -> str:
        names = {name.rstrip("'") for name in symbols(resolved)}
        usual = self.variable in names or names & self.dependent
        if Symbol(self.variable) in self.values and not names & self.dependent:
            return main_variable(self.resolve(Symbol(self.variable)))
        return self.variable if usual or not names else main_variable(resolved)

    def _resolve(self, expr: Expr, open_names: frozenset[Expr]) -> Expr:
        if isinstance(expr, Number):
            return expr
        tick()

        def inner(part: Expr) -> Expr:
            return self._resolve(part, open_names)

        if (key := self.key(expr)) in self.values and key not in open_names:
            return self._resolve(self.values[key], open_names | {key})
        match expr:
            case Call():
                return self._call(expr, open_names)
            case Op("prime", (body,)):
                return self._rate(body, inner(body), None)
            case Op("derivative", (body, Symbol(name) as by)):
                if inner(by) == by and name not in self.dependent:
                    return self._rate(body, inner(body), name)
                base = self.variable_of(inner(by))
                return div(self._rate(body, inner(body), base), self.differentiate(inner(by), base))
            case Op("partial", (body, Symbol(name))):
                return self.rules(name, frozenset())(inner(body))
            case Op("differential", (body,)):
                base = self.variable_of(inner(body))
                rate = ONE if inner(body) == Symbol(base) else inner(Op("prime", (body,)))
                return mul(rate, Symbol(f"d{base}"))
            case Op(name, (body, Symbol() as bound, *ends)) if name in BINDERS:
                body = self._resolve(body, open_names | {bound})
                return Op(name, (body, bound, *map(inner, ends)), expr.span)
        return map_children(expr, inner)

    def _rate(self, written: Expr, resolved: Expr, variable: str | None) -> Expr:
        """A letter that nothing defines is a function of whatever it is differentiated by."""
        if isinstance(resolved, Symbol) and resolved == self.key(written):
            return ONE if resolved.name == variable else Symbol(resolved.name + "'")
        if variable == self.variable == "t" and not symbols(resolved) & {"t", *self.dependent}:
            # A rate of change of a formula without t in it: something in the formula must vary.
            return self.rules("t", symbols(resolved))(resolved)
        return self.differentiate(resolved, variable)

    def _call(self, call: Call, open_names: frozenset[Expr]) -> Expr:
        args = tuple(self._resolve(arg, open_names) for arg in call.args)
        keys = [Symbol(call.name + "'" * order) for order in range(call.primes + 1)]
        known = [key for key in keys if key in self.values and key not in open_names]
        if not known:
            is_plain = call.name in self.dependent and args == (Symbol(self.variable),)
            return keys[-1] if is_plain else Call(call.name, args, call.primes, call.span)
        names = self.parameters.get(call.name)
        hidden = open_names | {known[-1], *map(Symbol, names or ())}
        body = self._resolve(self.values[known[-1]], hidden)
        names = names or (self.variable_of(body),)
        if len(names) != len(args):
            raise UndecidedError(f"{call.name} takes another number of arguments.")
        for _ in range(call.primes - keys.index(known[-1])):
            body = self.differentiate(body, names[0])
        return substitute(body, dict(zip(names, args, strict=True)))
