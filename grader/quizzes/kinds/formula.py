"""A formula, judged at seeded points. SymPy works for the author, and never decides a mark."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from grader.course.expressions import Expression, Scope
from grader.course.yamlfile import Node
from grader.language import _
from grader.quizzes.kinds.step import Shown, Step
from grader.quizzes.symbols import FUNCTIONS, Symbols, as_sympy
from grader.quizzes.typed.blanks import FormulaBlank
from grader.quizzes.typed.formulas import Reading
from grader.results import Finding
from grader.values import Array, Tolerance, close_entries, written

_TOLERANCE = Tolerance(relative=1e-6, absolute=1e-9)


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
        return Expression(node, replace(scope, constants={**FUNCTIONS, **scope.constants}))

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
        if answer.symbols:
            return as_sympy(answer)
        constant = float(answer.at({})[0])
        return self.normalised(constant) if np.isfinite(constant) else None

    def is_near_miss(self, answer: Reading, values: Sequence[Any]) -> bool:
        return self._factor(answer, values) is not None

    def findings(self, answer: Reading, values: Sequence[Any], shown: Shown) -> list[Finding]:
        if (factor := self._factor(answer, values)) is not None:
            if abs(factor + 1) < 1e-6:
                return [self.wrong_sign()]
            times = written(factor, 4)
            say = _("{step} is {factor} times the right formula.", step=self.name, factor=times)
            return [Finding(say, "factor")]
        theirs, ours = map(self.symbols.values_of, (answer, shown.key))
        right = close_entries(theirs, ours, _TOLERANCE)
        for name, points in self.symbols.points.items():
            if right.any() and np.array_equal(right, points > 0):
                say = _("{step} is right only where {name} is positive.", step=self.name, name=name)
                return [Finding(say, "positive-only")]
        return []

    def released_form(self, shown: Shown) -> dict[str, str]:
        return {"symbols": ", ".join(sorted(self.symbols.points))}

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
