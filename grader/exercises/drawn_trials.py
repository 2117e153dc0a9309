"""Draws an exercise's inputs, and runs its reference and its mistakes on them."""

import inspect
import pickle
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from typing import Any

import numpy as np

from grader.course.draws import Draws
from grader.course.expressions import Expression, as_array
from grader.exercises.spec import Exercise, Form, Recipe
from grader.exercises.trials import Mistake, Result, Trial, Trials
from grader.sandbox.arguments import pickled
from grader.sandbox.calls import call
from grader.sandbox.protocol import Raised
from grader.values import Array, Converter, Foreign, entries, is_finite, leaves

_READABLE_DRAWS = 3  # these have two decimals, and the rest six


class DrawnTrials(Trials):
    """Built once for a class. Inputs and results are worked out when first needed, then kept."""

    def __init__(self, exercise: Exercise, secret: str) -> None:
        self.exercise, reference = exercise, exercise.reference
        self.id, self.seconds, self.times = exercise.id, exercise.seconds, exercise.times
        self.example, self.cases = exercise.example, exercise.cases
        self.properties, self.reference = exercise.properties, reference.function
        self.parameters = reference.parameters
        self.read_parameters = sorted(reference.read_names & {*self.parameters})
        self._signature = inspect.signature(reference.function)
        self._convert = Converter()
        self._results: dict[tuple[tuple[Form, ...], Trial], Result] = {}
        self._sums: dict[tuple[int, Trial], tuple[list[tuple[Form, ...]], Array]] = {}
        self._telling: dict[Form, list[Trial]] = {}
        self._secret = secret

    @cached_property
    def all(self) -> list[Trial]:  # type: ignore[override]
        recipes = [*filter(None, [self.exercise.example]), *self.exercise.cases]
        return [
            self._draw(recipe, source, index)
            for recipe in recipes
            for index, source in enumerate([*[recipe.call] * recipe.draws, *recipe.edges])
        ]

    def combinations(self, count: int) -> Iterator[tuple[Form, ...]]:
        for forms in combinations(self.exercise.mistakes, count):
            targets = [target for form in forms for target in form.changes]
            apart = len(set(targets)) == len(targets) and len({form.id for form in forms}) == count
            if count == 1 or (apart and all(form.changes for form in forms)):
                yield forms

    def candidates(self, count: int, trial: Trial, result: Result) -> list[tuple[Form, ...]]:
        """Results that are close have close sums, so each combination runs once for a class."""
        if (count, trial) not in self._sums:
            forms = list(self.combinations(count))
            results = (self.run(self.exercise.combined(each), trial) for each in forms)
            sums = np.array([_sum_and_slack(each, trial) for each in results]).reshape(-1, 2)
            self._sums[count, trial] = forms, sums
        forms, sums = self._sums[count, trial]
        theirs = _sum_and_slack(result, trial)[0]
        with np.errstate(all="ignore"):
            fits = (
                abs(sums[:, 0] - theirs) <= sums[:, 1]
                if np.isfinite(theirs)
                else ~np.isfinite(sums[:, 0])
            )
        return [forms[place] for place in np.flatnonzero(fits)]

    def made_by(self, mistakes: tuple[Form, ...], trial: Trial) -> Result:
        if (mistakes, trial) not in self._results:
            self._results[mistakes, trial] = self.run(self.exercise.combined(mistakes), trial)
        return self._results[mistakes, trial]

    def recognised(self, results: dict[Trial, Result], failed: list[Trial]) -> list[Mistake]:
        """Random results cannot be matched, so each mistake's own test is tried where it shows."""
        found: list[Mistake] = []
        for form in self.exercise.mistakes:
            telling = self._where_it_shows(form)
            # A random mistake may miss a small draw by luck, so a few passes do not rule it out.
            seen = [trial for trial in telling if trial in failed]
            if 2 * len(seen) > len(telling) and all(self._shows(form, t, results[t]) for t in seen):
                found.append(form)
        return found

    def _shows(self, form: Form, trial: Trial, result: Result) -> bool:
        assert form.recognise
        return not isinstance(result, Raised) and self.holds(form.recognise, trial, result)

    def _where_it_shows(self, form: Form) -> list[Trial]:
        if form not in self._telling:
            own = ((trial, self.made_by((form,), trial)) for trial in self.all)
            self._telling[form] = [
                trial
                for trial, result in own
                if self._shows(form, trial, result) and not self.passes(trial, result)
            ]
        return self._telling[form]

    def _draw(self, recipe: Recipe, source: Expression, index: int) -> Trial:
        reference, node = self.exercise.reference, source.node
        seed = "" if recipe is self.example else self._secret
        edge = source is not recipe.call
        places = 2 if edge or index < _READABLE_DRAWS else 6
        draws = Draws(seed, self.id, recipe.name, index, places=places)
        bound = source({**draws.helpers(source.variables), self.id: self._signature.bind})
        bound.apply_defaults()
        arguments = {
            name: _as_promised(value, reference.annotations.get(name, ""))
            for name, value in bound.arguments.items()
        }
        try:
            pickled(arguments)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            fix = "Pass a function as function('lambda x: ...')."
            raise node.error("An argument cannot be sent to student code.", fix) from error
        try:
            with np.errstate(all="ignore"):
                copies = self.copies(Trial(recipe, arguments, None))
                expected = call(reference.function, copies, self._convert)
        except Exception as error:
            raise reference.fault(error, f"The case was '{recipe.name}'.") from error
        if expected is None or not is_finite(expected):
            raise node.error("The reference returns None, NaN or infinity on this case.")
        if any(isinstance(leaf, Foreign) for leaf in leaves(expected)):
            raise node.error("The reference's result here is too large, or is not plain data.")
        trial = Trial(recipe, arguments, expected, edge)
        for each in self.properties:
            with np.errstate(all="ignore"):
                if not np.all(each.holds(self.judged(trial, expected))):
                    cause = f"The reference lacks '{each.name}' on the case '{recipe.name}'."
                    raise each.holds.node.error(cause)
        return trial


def _sum_and_slack(result: Result, trial: Trial) -> tuple[float, float]:
    if isinstance(result, Raised):
        return np.nan, 0
    numbers, (relative, absolute) = entries(result), trial.case.tolerance
    with np.errstate(all="ignore"):
        return numbers.sum(), numbers.size * absolute + (relative + 1e-12) * abs(numbers).sum()


def draw_example(exercise: Exercise) -> tuple[Trial, Any]:
    """The statement's example and its result: the author's, or else a draw of a public case."""
    public = min(exercise.cases, key=lambda case: case.hidden)
    example = exercise.example or replace(public, draws=1, edges=())
    trial = DrawnTrials(replace(exercise, example=example, cases=()), "").all[0]
    with np.errstate(all="ignore"):  # the result as returned, so that a list shows as one
        return trial, exercise.reference.function(*trial.copy())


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
