"""A number, a vector or a matrix: to some decimals, to some significant figures, or exact."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from grader.course.expressions import Expression, Scope, as_array
from grader.course.problem import named
from grader.course.yamlfile import Node
from grader.errors import suggestion
from grader.quizzes.base import Step
from grader.quizzes.kinds.number.judge import NumberJudge
from grader.quizzes.kinds.number.precision import (
    WHOLE,
    Precision,
    is_numeric,
    is_whole,
    read_precision,
)
from grader.quizzes.kinds.number.question import NumberQuestion

_EVERY_STEP = ""


class Number(Step):
    yaml_key = "value"
    step_keys = ("decimals", "figures", "unit", "arithmetic")
    quiz_keys = ("decimals", "figures", "arithmetic")
    question_class = NumberQuestion
    judge_class = NumberJudge
    precision: Precision | None = None  # None is exact
    arithmetic = False  # whether an expression is accepted for its value
    earlier: frozenset[str] = frozenset()  # the steps that it is worked from

    def load(self, fields: dict[str, Node], scope: Scope) -> Expression:
        self.unit = fields["unit"].text() if "unit" in fields else ""
        return super().load(fields, scope)

    @classmethod
    def finish_loading(cls, fields: dict[str, Node], steps: Mapping[str, Step]) -> None:
        """A step's precision is its own, else the quiz's, else that of the step it feeds."""
        numbers = {name: step for name, step in steps.items() if isinstance(step, Number)}
        stated: dict[str, Precision | None] = {}
        for key in ("decimals", "figures"):
            for name, node in _places_of(key, fields):
                if name != _EVERY_STEP and name not in numbers:
                    raise node.error(f"'{name}' is not a numeric step.", suggestion(name, steps))
                if name in stated:
                    raise node.error(
                        "The precision is given twice.", "Keep either 'decimals' or 'figures'."
                    )
                stated[name] = read_precision(key, node)
        for name, step in reversed(numbers.items()):
            fed = (each.precision for each in numbers.values() if name in each.definition.variables)
            inherited = None if step.asked else next(filter(None, fed), None)
            step.precision = stated.get(name, stated.get(_EVERY_STEP, inherited))
        for_all = "arithmetic" in fields and fields["arithmetic"].flag()
        own = dict(_places_of("arithmetic", fields))
        for name, step in numbers.items():
            step.earlier = step.definition.variables.intersection(steps)
            step.arithmetic = own[name].flag() if name in own else for_all

    def normalised(self, value: Any) -> Any:
        value = as_array(list(value) if isinstance(value, tuple) and self.asked else value)
        if self.asked and not (is_numeric(value) and np.ndim(value) <= 2 and np.size(value)):
            fix = "For words, use a 'choice' step; to hide a step, start its name with _."
            raise self.definition.node.error(
                f"'{self.name}' is not a number, vector or matrix.", fix
            )
        return value

    def precision_for(self, value: Any) -> Precision | None:
        """Counts are exact, even where the rest of the problem is rounded to whole numbers."""
        if self.precision is None:
            return None
        is_count = is_numeric(value, "iu") or (self.precision == WHOLE and is_whole(value))
        return None if is_count and np.max(self.precision.unit(value)) >= 1 else self.precision

    def last_place(self, value: Any) -> Any:
        """The size of the last place asked for, or 0 if the value is exact."""
        precision = self.precision_for(value)
        return precision.unit(value) if precision else 0


def _places_of(key: str, fields: dict[str, Node]) -> Iterator[tuple[str, Node]]:
    """Each place in the quiz that gives this key, with the step that it is for."""
    if table := fields.get(key):
        if isinstance(table.value, dict):
            yield from table.value.items()
        else:
            yield _EVERY_STEP, table
    for name, node in named(fields, "steps").items():
        own = node.value if isinstance(node.value, dict) else {}
        yield from ((name, value) for written, value in own.items() if written.lower() == key)
