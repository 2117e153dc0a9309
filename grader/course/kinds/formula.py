"""A formula, judged at seeded points. SymPy works for the author, and never decides a mark."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import count
from typing import Any

import numpy as np

from grader.course.draws import Draws
from grader.course.expressions import Expression, Scope
from grader.course.findings import Finding
from grader.course.kinds.step import Shown, Step
from grader.course.yamlfile import Node
from grader.language import _
from grader.typed.blanks import FormulaBlank
from grader.typed.formulas import Reading, spelling
from grader.values import Array, Tolerance, close_entries, written

_POINTS = 64
_NUDGE = 1e-5
_BOXES = count()
_TOLERANCE = Tolerance(relative=1e-6, absolute=1e-9)
_Range = tuple[float, float] | None


class Symbols:
    """A problem's variables, each with the points at which formulas are compared."""

    def __init__(self, node: Node) -> None:
        if isinstance(node.value, dict):
            ranges = {name: _range(bounds) for name, bounds in node.value.items()}
        else:
            ranges = {item.text(): None for item in node.items()}
        if len(set(map(spelling, ranges))) < len(ranges) or not all(map(str.isidentifier, ranges)):
            raise node.error("Each symbol needs a name of its own, such as x or y_hat.")
        self.by_name = {name: partial(_symbol, name) for name in ranges}
        self.points = {name: _points(name, bounds) for name, bounds in ranges.items()}
        self.values_of = lru_cache(maxsize=1024)(self._values_of)

    def _values_of(self, formula: Any) -> Array:
        """Of an author's formula, or of a student's."""
        if isinstance(formula, Reading):
            return np.full(_POINTS, formula.at(self.points)[0], dtype=np.float64)
        import sympy

        function = sympy.lambdify(
            list(map(_symbol, self.by_name)), formula, "numpy", docstring_limit=0
        )
        with np.errstate(all="ignore"):
            return np.full(_POINTS, function(*self.points.values()), dtype=np.float64)


def _range(node: Node) -> _Range:
    if node.value in ("", "any"):
        return None
    bounds = [bound.number(-np.inf) for bound in node.items()]
    if len(bounds) != 2 or bounds[0] >= bounds[1]:
        raise node.error("A symbol's range is [low, high], or 'any'.")
    return bounds[0], bounds[1]


def _points(name: str, bounds: _Range) -> Array:
    draws = Draws("points", name, places=6)
    # Both signs and several sizes, so that ReLU, the identity and a clipped ReLU all differ.
    sizes = np.resize([1, 1, 3, 0.2, 1, 3, 1, 10], _POINTS)
    points: Array = (
        draws.uniform(*bounds, _POINTS)
        if bounds
        else draws.uniform(-1, 1, _POINTS) * draws.shuffled(sizes)
    )
    return points


def _symbol(name: str) -> Any:
    return _from_sympy("Symbol")(name, real=True)


def _from_sympy(name: str) -> Any:
    import sympy

    return getattr(sympy, name)


def _opaque(function: Callable[..., Any]) -> Any:
    """A student's formula as a black box that SymPy can combine, evaluate and differentiate."""
    from sympy.utilities.lambdify import implemented_function

    def derivative(call: Any, place: int = 1) -> Any:
        def slope(*points: Any) -> Any:
            nudges = np.eye(len(points))[place - 1] * _NUDGE
            ends = ([p + sign * n for p, n in zip(points, nudges, strict=True)] for sign in (1, -1))
            return np.subtract(*(box._imp_(*end) for end in ends)) / (2 * _NUDGE)

        return _opaque(slope)(*call.args)

    def numerically(*points: Any) -> Any:
        return function(*(np.asarray(each, dtype=float) for each in points))

    box = implemented_function(f"own{next(_BOXES)}", numerically)
    box.fdiff = derivative
    return box


_SYMPY_NAMES = {
    **{name: name for name in ("exp", "log", "sqrt", "tanh", "sin", "cos", "sign", "pi")},
    **{name: name for name in ("diff", "expand", "factor")},
    "abs": "Abs",
    "max": "Max",
    "min": "Min",
    "step": "Heaviside",
}
_FUNCTIONS: dict[str, Callable[[], Any]] = {
    **{ours: partial(_from_sympy, theirs) for ours, theirs in _SYMPY_NAMES.items()},
    "sigmoid": lambda: lambda x: 1 / (1 + _from_sympy("exp")(-x)),
    "relu": lambda: partial(_from_sympy("Max"), 0),
}


class Formula(Step):
    symbols: Symbols

    def __init__(self, name: str, fields: dict[str, Node], scope: Scope) -> None:
        super().__init__(name, fields, scope)
        if not scope.constants:
            raise fields["formula"].error(
                "A formula needs variables.", "Add 'symbols: [x]' to the problem."
            )
        self.definition = self.define(fields["formula"], scope)

    def define(self, node: Node, scope: Scope) -> Expression:
        return Expression(node, replace(scope, constants={**_FUNCTIONS, **scope.constants}))

    def normalised(self, value: Any) -> Any:
        import sympy

        return value if isinstance(value, sympy.Expr) else sympy.Float(float(value), 12)

    def unfair(self, key: Any, reachable: Sequence[Any]) -> str | None:
        if not self.can_be_typed(key, key):
            return "cannot be evaluated at every point; do its symbols need ranges?"
        return None

    def instruction(self, shown: Shown) -> str:
        return _("a formula that may use {names}", names=", ".join(self.symbols.points))

    def blank(self, shown: Shown) -> FormulaBlank:
        return FormulaBlank(tuple(self.symbols.points))

    def write(self, value: Any, shown: Shown) -> str:
        import sympy

        text = sympy.sstr(value, full_prec=False).replace("**", "^").replace("Heaviside(", "step(")
        return str(text.replace("Max(", "max(").replace("Min(", "min(").replace("Abs(", "abs("))

    def accepts(self, answer: Any, values: Sequence[Any]) -> bool:
        return any(
            _agree(got, wanted)
            for got in self._evaluated([answer])
            for wanted in self._evaluated(values)
        )

    def made_up(self, shown: Shown) -> list[str]:
        return ["0", "1", next(iter(self.symbols.points))]

    def can_be_typed(self, value: Any, key: Any) -> bool:
        return any(np.isfinite(each).all() for each in self._evaluated([value]))

    def carry(self, answer: Reading, shown: Shown) -> Any:
        if self.accepts(answer, [shown.key]):
            return shown.key
        used = answer.symbols
        if not used:
            constant = float(answer.at({})[0])
            return self.normalised(constant) if np.isfinite(constant) else None
        own = _opaque(lambda *points: answer.at(dict(zip(used, points, strict=True)))[0])
        return own(*map(_symbol, used))

    def is_near_miss(self, answer: Reading, values: Sequence[Any]) -> bool:
        return self._factor(answer, values) is not None

    def findings(self, answer: Reading, values: Sequence[Any], shown: Shown) -> list[Finding]:
        if (factor := self._factor(answer, values)) is not None:
            if abs(factor + 1) < 1e-6:
                return [
                    Finding(
                        _("{step} has the right size but the wrong sign.", step=self.name), "sign"
                    )
                ]
            say = _(
                "{step} is {factor} times the right formula.",
                step=self.name,
                factor=written(factor, 4),
            )
            return [Finding(say, "factor")]
        right = close_entries(
            self.symbols.values_of(answer), self.symbols.values_of(shown.key), _TOLERANCE
        )
        for name, points in self.symbols.points.items():
            if right.any() and np.array_equal(right, points > 0):
                return [
                    Finding(
                        _(
                            "{step} is right only where {name} is positive.",
                            step=self.name,
                            name=name,
                        ),
                        "positive-only",
                    )
                ]
        return []

    def _evaluated(self, values: Sequence[Any]) -> list[Array]:
        """Leaves out those built on a student's formula in a way that cannot be evaluated."""
        found = []
        for value in values:
            try:
                found.append(self.symbols.values_of(value))
            except Exception:
                continue
        return found

    def _factor(self, reading: Reading, values: Sequence[Any]) -> float | None:
        answer = self.symbols.values_of(reading)
        for wanted in self._evaluated(values):
            with np.errstate(all="ignore"):
                factor = float(answer @ wanted / (wanted @ wanted))
            if abs(factor) > 1e-3 and np.ptp(wanted) and _agree(answer, factor * wanted):
                return factor
        return None


def _agree(answer: Array, wanted: Array) -> bool:
    return bool(np.isfinite(wanted).all() and close_entries(answer, wanted, _TOLERANCE).all())
