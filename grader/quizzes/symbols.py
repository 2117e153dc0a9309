"""A problem's variables, and its formulas as SymPy's objects and as values at seeded points."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial, reduce
from itertools import count
from typing import Any

import numpy as np

from grader.course.draws import Draws
from grader.course.yamlfile import Node
from grader.quizzes.typed.formulas import Reading, spelling
from grader.values import Array

_POINTS = 64
_NUDGE = 1e-5
_BOXES = count()
_EXTREMES = {
    "largest": lambda *values: reduce(np.maximum, values),
    "smallest": lambda *values: reduce(np.minimum, values),
}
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
        self._ranges = ranges
        self.values_of = lru_cache(maxsize=1024)(self._values_of)

    @cached_property
    def points(self) -> dict[str, Array]:
        return {name: _points(name, bounds) for name, bounds in self._ranges.items()}

    def _values_of(self, formula: Any) -> Array:
        """Of an author's formula, or of a student's."""
        if isinstance(formula, Reading):
            return np.full(_POINTS, formula.at(self.points)[0], dtype=np.float64)
        import sympy

        # SymPy 1.13 would stack the arguments of Max(0, x), which NumPy refuses for their shapes.
        for extreme, name in ((sympy.Max, "largest"), (sympy.Min, "smallest")):
            formula = formula.replace(extreme, sympy.Function(name, real=True))
        function = sympy.lambdify(
            list(map(_symbol, self.by_name)), formula, [_EXTREMES, "numpy"], docstring_limit=0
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


def as_sympy(reading: Reading) -> Any:
    """A student's formula that uses some variable, in a form that later steps can build on."""
    used = reading.symbols
    own = _opaque(lambda *points: reading.at(dict(zip(used, points, strict=True)))[0])
    return own(*map(_symbol, used))


def _opaque(function: Callable[..., Any]) -> Any:
    """A black box that SymPy can combine, evaluate and differentiate."""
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
FUNCTIONS: dict[str, Callable[[], Any]] = {
    **{ours: partial(_from_sympy, theirs) for ours, theirs in _SYMPY_NAMES.items()},
    "sigmoid": lambda: lambda x: 1 / (1 + _from_sympy("exp")(-x)),
    "relu": lambda: partial(_from_sympy("Max"), 0),
}
