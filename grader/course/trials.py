"""An exercise's drawn inputs, with what the reference and each mistake make of them."""

import ast
import inspect
import pickle
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from grader.course.draws import Draws
from grader.course.exercise import Case, Exercise, Form, Property
from grader.course.expressions import Expression, as_array
from grader.runner.calls import call
from grader.runner.protocol import Raised
from grader.values import (
    Converter,
    Foreign,
    Value,
    arranged_like,
    entries,
    equal,
    is_finite,
    leaves,
)

Result: TypeAlias = Value | Raised
_READABLE_DRAWS = 3  # these have two decimals, and the rest six
_EXTREME = 100


@dataclass(frozen=True, eq=False)
class Trial:
    """One call of the function."""

    case: Case
    arguments: dict[str, Any]
    pickled: bytes
    expected: Value

    @cached_property
    def extreme(self) -> bool:
        arrays = [
            leaf for leaf in leaves(list(self.arguments.values())) if isinstance(leaf, np.ndarray)
        ]
        return self.case.extreme or bool((abs(entries(arrays)) >= _EXTREME).any())

    @cached_property
    def size(self) -> int:
        return len(entries(list(self.arguments.values())))


class Trials:
    """Built once for a class. A mistake's results are worked out when first needed, then kept."""

    def __init__(self, exercise: Exercise, secret: str, cases: list[Case] | None = None) -> None:
        self.exercise = exercise
        self.twice = exercise.called_twice
        self._convert = Converter()
        self._signature = inspect.signature(exercise.reference.function)
        cases = cases or [*filter(None, [exercise.example]), *exercise.cases]
        self.all = [
            self._draw(case, index, secret) for case in cases for index in range(case.draws)
        ]
        self._results: dict[tuple[tuple[Form, ...], Trial], Result] = {}
        self._telling: dict[Form, list[Trial]] = {}

    def run(self, function: Callable[..., Any], trial: Trial) -> Result:
        """Run course code, which unlike a student's may share our process."""
        try:
            with np.errstate(all="ignore"):
                return call(function, trial.pickled, self.twice, Converter())
        except Exception as error:
            return Raised(type(error).__name__, str(error))

    def made_by(self, forms: tuple[Form, ...], trial: Trial) -> Result:
        """The result of code that has all these mistakes at once."""
        if (forms, trial) not in self._results:
            self._results[forms, trial] = self.run(self.exercise.combined(forms), trial)
        return self._results[forms, trial]

    def passes(self, trial: Trial, result: Result) -> bool:
        if isinstance(result, Raised):
            return False
        if self.exercise.properties:
            return self.broken_property(trial, result) is None
        return equal(result, trial.expected, trial.case.tolerance)

    def broken_property(self, trial: Trial, result: Result) -> Property | None:
        properties = self.exercise.properties
        return next(
            (each for each in properties if not self.holds(each.holds, trial, result)), None
        )

    def holds(self, test: Expression, trial: Trial, result: Result) -> bool:
        """A result that makes the test raise, by its shape say, does not have the property."""
        try:
            with np.errstate(all="ignore"):
                return bool(np.all(test.attempt(self._judged(trial, result))))
        except Exception:
            return False

    def shows(self, form: Form, trial: Trial, result: Result) -> bool:
        """Whether the result passes the mistake's own `recognise` test."""
        assert form.recognise
        return not isinstance(result, Raised) and self.holds(form.recognise, trial, result)

    def telling(self, form: Form) -> list[Trial]:
        """The calls on which the mistake both fails and can be recognised."""
        if form not in self._telling:
            own = ((trial, self.made_by((form,), trial)) for trial in self.all)
            self._telling[form] = [
                trial
                for trial, result in own
                if self.shows(form, trial, result) and not self.passes(trial, result)
            ]
        return self._telling[form]

    def first(self, result: Result) -> Result:
        """The result proper, where the function is called twice."""
        return result[0] if self.twice and isinstance(result, tuple) else result

    def _judged(self, trial: Trial, result: Any) -> dict[str, Any]:
        first, again = result if self.twice else (result, None)
        model = self.first(trial.expected)
        return {**trial.arguments, "result": _tidied(first, model), "again": _tidied(again, model)}

    def _draw(self, case: Case, index: int, secret: str) -> Trial:
        reference = self.exercise.reference
        seed = "" if case is self.exercise.example else secret
        draws = Draws(
            seed, reference.name, case.name, index, places=2 if index < _READABLE_DRAWS else 6
        )
        bound = case.call(
            {**draws.helpers(case.call.variables), reference.name: self._signature.bind}
        )
        bound.apply_defaults()
        annotations = {each.arg: each.annotation for each in reference.definition.args.args}
        arguments = {
            name: _as_promised(value, ast.unparse(annotations.get(name) or ast.Name("")))
            for name, value in bound.arguments.items()
        }
        try:
            pickled = pickle.dumps(list(arguments.values()))
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            fix = "Pass a function as function('lambda x: ...')."
            raise case.call.node.error(
                "An argument cannot be sent to student code.", fix
            ) from error
        try:
            with np.errstate(all="ignore"):
                expected = call(reference.function, pickled, self.twice, self._convert)
        except Exception as error:
            raise reference.fault(error, f"The case was '{case.name}'.") from error
        trial = Trial(case, arguments, pickled, expected)
        self._check_reference(trial)
        return trial

    def _check_reference(self, trial: Trial) -> None:
        node, expected = trial.case.call.node, trial.expected
        if expected is None or not is_finite(expected):
            raise node.error("The reference returns None, NaN or infinity on this case.")
        if any(isinstance(leaf, Foreign) for leaf in leaves(expected)):
            raise node.error(
                "The reference's result on this case is too large, or is not plain data."
            )
        for each in self.exercise.properties:
            with np.errstate(all="ignore"):
                if not np.all(each.holds(self._judged(trial, expected))):
                    raise each.holds.node.error(
                        f"The reference lacks '{each.name}' on the case '{trial.case.name}'."
                    )


def draw_example(exercise: Exercise) -> tuple[Trial, Any]:
    """The statement's example and its result: the author's, or else a draw of the first case."""
    trials = Trials(exercise, "example", [exercise.example or replace(exercise.cases[0], draws=1)])
    with np.errstate(all="ignore"):  # the result as returned, so that a list shows as one
        return trials.all[0], exercise.reference.function(*pickle.loads(trials.all[0].pickled))


def _as_promised(value: Any, annotation: str) -> Any:
    """An argument in the type that the signature names, however the case spelt it."""
    if annotation in ("Array", "Integers"):
        return np.array(value, dtype=np.float64 if annotation == "Array" else np.int64)
    if annotation.startswith("list[") and annotation[5:-1] in ("Array", "Integers", "int", "float"):
        return [_as_promised(part, annotation[5:-1]) for part in value]
    if annotation in ("", "np.ndarray", "NDArray") and isinstance(value, list):
        with_floats = as_array(value)
        return with_floats * 1.0 if isinstance(with_floats, np.ndarray) else with_floats
    value = value.item() if isinstance(value, np.generic) else value
    return float(value) if annotation == "float" else value


def _tidied(value: Value, model: Result) -> Value:
    return arranged_like(value, model) if isinstance(model, np.ndarray) else value
