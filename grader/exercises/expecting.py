"""Draws all of an exercise's scenarios, and runs the reference to learn what each should give."""

import itertools
import warnings
from dataclasses import replace
from typing import Any

import numpy as np

from grader.course.yamlfile import Node
from grader.errors import CourseError
from grader.exercises.cases import Recipe
from grader.exercises.drawing import as_arrays, draw_scenario, open_lists
from grader.exercises.scenarios import RESULT, Scenario, Trial, names_seen, trials_of
from grader.exercises.spec import Exercise
from grader.sandbox.protocol import Raised
from grader.sandbox.scenarios import run_script, step_scope
from grader.values import Converter, Foreign, Tolerance, Value, equal, is_finite, leaves


def expected_trials(exercise: Exercise, secret: str) -> tuple[list[Trial], set[str]]:
    """Also the given values that the reference changes."""
    scenarios = [
        draw_scenario(exercise, recipe, index, "" if recipe is exercise.example else secret)
        for recipe in exercise.recipes
        for index in range(len(recipe.inputs))
    ]
    reference = _ReferenceRuns(exercise)
    scenarios = _with_arrays_where_needed(scenarios, reference)
    values = reference.on(scenarios)
    # A call that returns nothing is marked on what it does to its arguments.
    silent = {each.function for each, got in zip(scenarios, values, strict=True) if got[0] is None}
    if silent - {""} and reference.changed:
        scenarios = [_in_place(each, silent, reference.changed) for each in scenarios]
        values = reference.on(scenarios)
    trials = []
    for scenario, expected in zip(scenarios, values, strict=True):
        trials += _checked(trials_of(scenario, expected, exercise.properties))
    return trials, reference.changed


class _ReferenceRuns:
    def __init__(self, exercise: Exercise) -> None:
        self.exercise, self.changed = exercise, set[str]()
        defined = exercise.defined_in(exercise.reference.namespace)
        self._scope = step_scope(defined, exercise.stated.requires)

    def on(self, scenarios: list[Scenario]) -> list[list[Any]]:
        """Each one's marked values. Raises CourseError if the reference raises."""
        convert = Converter()
        with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
            return [self._on(scenario, convert) for scenario in scenarios]

    def _on(self, scenario: Scenario, convert: Converter) -> list[Any]:
        errors: list[BaseException] = []

        def blame(error: BaseException) -> Raised:
            if isinstance(error, CourseError | KeyboardInterrupt):
                raise error
            errors.append(error)
            return Raised("", "")

        outcomes = run_script(scenario.script(), self._scope, convert, blame, self.changed)
        if errors:
            steps = (each.step for each in outcomes if isinstance(each, Raised))
            raise self._fault(scenario, next(steps, scenario.steps[-1][0]), errors[0])
        return outcomes

    def _fault(self, scenario: Scenario, step: str, error: BaseException) -> CourseError:
        reference, case = self.exercise.reference, scenario.case
        assert isinstance(case, Recipe)
        if not case.steps:
            return reference.fault(error, f"The case was '{case.name}'.")
        line = reference.line_of(error)
        where = f" at {reference.path.name}:{line}" if line else ""
        fix = "Check the step's arguments against the reference."
        if isinstance(error, AttributeError) and not line:
            fix = "The reference must set it before this step."
        elif "NoneType" in str(error):
            fix = "Does an earlier step return None?"
        cause = (
            f"With the reference, the step '{step}' raised {type(error).__name__}{where}: {error}."
        )
        return case.steps[step].error(cause, fix)


def _with_arrays_where_needed(
    scenarios: list[Scenario], reference: _ReferenceRuns
) -> list[Scenario]:
    """Lists stay lists, unless the reference fails on them, or reads them as `2 * x` does."""
    lists = {each: frozenset(open_lists(reference.exercise, each)) for each in scenarios}
    names = sorted(frozenset().union(*lists.values()))
    if not names:
        return scenarios

    def converted(chosen: frozenset[str]) -> list[Scenario]:
        return [replace(each, sent=as_arrays(each, chosen & lists[each])) for each in scenarios]

    def values(chosen: frozenset[str]) -> tuple[Value, ...] | None:
        try:
            return tuple(tuple(each) for each in reference.on(converted(chosen)))
        except CourseError:
            return None

    # One that is an array in some case is an array in all.
    arrays = frozenset(
        name for each in scenarios for name in names if type(each.sent.get(name)) is np.ndarray
    )
    on_arrays = values(frozenset(names))
    sizes = range(min(len(names), 4))
    for fewer in (subset for size in sizes for subset in itertools.combinations(names, size)):
        got = values(chosen := arrays.union(fewer))
        if got is not None and (on_arrays is None or equal(got, on_arrays, Tolerance())):
            return [
                replace(new, as_arrays=as_arrays(old, lists[old]) if lists[old] - chosen else None)
                for old, new in zip(scenarios, converted(chosen), strict=True)
            ]
    return converted(frozenset(names))


def _in_place(scenario: Scenario, functions: set[str], changed: set[str]) -> Scenario:
    names = [name for name in scenario.sent if name in changed]
    names = [name for name in names if not hasattr(scenario.sent[name], "bit_generator")]
    if not (scenario.function and scenario.function in functions and names):
        return scenario
    call = dict(scenario.steps)[RESULT]
    return replace(scenario, steps=(("_call", call), *((name, name) for name in names)))


def _checked(trials: list[Trial]) -> list[Trial]:
    for trial in trials:
        node, what = _place_of(trial)
        if trial.expected is None or not is_finite(trial.expected):
            fix = "" if trial.scenario.function else "If it is not to be marked, start it with _."
            raise node.error(f"The reference returns None, NaN or infinity {what}.", fix)
        if any(isinstance(leaf, Foreign) for leaf in leaves(trial.expected)):
            fix = "" if trial.scenario.function else "If it is not to be marked, start it with _."
            raise node.error(f"The reference's result {what} is too large, or not plain data.", fix)
    properties = dict.fromkeys(each for trial in trials for each in trial.properties)
    for each in properties:
        with np.errstate(all="ignore"):
            if not np.all(each.holds(names_seen(trials, {t: t.expected for t in trials}))):
                cause = f"The reference lacks '{each.name}' on the case '{trials[0].case.name}'."
                raise each.holds.node.error(cause)
    return trials


def _place_of(trial: Trial) -> tuple[Node, str]:
    case = trial.case
    assert isinstance(case, Recipe)
    if trial.step in case.steps:
        return case.steps[trial.step], f"for '{trial.step}'"
    return case.node, "on this case"
