"""Diagnoses that need no author: patterns in how results differ from the right ones."""

from collections.abc import Callable, Iterator
from itertools import combinations, permutations
from typing import Any

import numpy as np

from grader.course.kinds.step import Finding
from grader.course.trials import Trial, Trials
from grader.language import _
from grader.marking.diagnosis import Results, blew_up
from grader.runner.protocol import Raised
from grader.values import Array, Tolerance, Value, arranged_like, entries, equal, to_value, written

_Pair = tuple[Array, Array, Trial]  # theirs, the right one, and the call


def needs_no_work(trials: Trials, results: Results) -> Finding | None:
    """Whether the function returns a constant or its input, which earns nothing."""
    values = {
        trial: trials.first(result)
        for trial, result in results.items()
        if not isinstance(result, Raised)
    }
    if len(values) < max(2, len(results) // 2) or any(value is None for value in values.values()):
        return None
    right = {trial: trials.first(trial.expected) for trial in values}
    for name in trials.exercise.reference.parameters:
        if _returns(name, values) and not _returns(name, right):
            return Finding(
                _("Your function returns `{name}` unchanged.", name=name), "returns-input"
            )
    if _is_constant(list(values.values())) and not _is_constant(list(right.values())):
        return Finding(_("Your function returns the same thing whatever it is given."), "constant")
    return None


def _returns(name: str, values: dict[Trial, Any]) -> bool:
    exact = Tolerance(1e-6, 0)
    return all(equal(got, to_value(t.arguments[name]), exact) for t, got in values.items())


def _is_constant(values: list[Any]) -> bool:
    numbers = entries(values)
    return all(equal(value, values[0], Tolerance(0, 0)) for value in values) or (
        numbers.size > 0 and bool((numbers == numbers[0]).all())
    )


def not_finite(results: Results, failed: list[Trial]) -> Finding | None:
    blown = [trial for trial in failed if blew_up(results[trial])]
    causes = _("Look for an overflow, a division by 0, or a log or root that is undefined.")
    if blown and all(trial.extreme for trial in blown):
        say = _("Your code breaks down on extreme input only.")
        return Finding(f"{say} {causes}", "nan-on-extreme-input")
    if any(not isinstance(results[trial], Raised) for trial in blown):
        return Finding(_("Your result holds NaN or infinity.") + f" {causes}", "not-finite")
    return None


def general_mistake(trials: Trials, results: Results, failed: list[Trial]) -> Finding | None:
    """The first pattern that holds on every ordinary call."""
    values = {
        trial: arranged_like(result, trial.expected)
        for trial, result in results.items()
        if not trial.extreme and not isinstance(result, Raised)
    }
    if trials.exercise.properties or not any(trial in values for trial in failed):
        return None
    return next(_patterns(trials, values), None)


def _patterns(trials: Trials, values: dict[Trial, Value]) -> Iterator[Finding]:
    reference = trials.exercise.reference

    def reproduces(function: Callable[..., Any]) -> bool:
        ours = ((trial, trials.run(function, trial)) for trial in values)
        return all(
            not isinstance(r, Raised) and equal(values[t], r, t.case.tolerance) and not blew_up(r)
            for t, r in ours
        )

    for i, j in combinations(range(len(reference.parameters)), 2):

        def swapped(*arguments: Any, i: int = i, j: int = j) -> Any:
            order = list(arguments)
            order[i], order[j] = order[j], order[i]
            return reference.function(*order)

        if reproduces(swapped):
            names = {"first": reference.parameters[i], "second": reference.parameters[j]}
            yield Finding(
                _("You treat `{first}` as `{second}` and `{second}` as `{first}`.", **names),
                "arguments-swapped",
            )

    model = next(iter(values)).expected
    if isinstance(model, tuple) and all(
        isinstance(t.expected, tuple) and len(t.expected) == len(model) for t in values
    ):
        yield from _tuple_patterns(values, len(model))
    else:
        yield from _array_patterns(
            [(value, trial.expected, trial) for trial, value in values.items()], _("Your result")
        )

    if reproduces(lambda x, *rest: reference.function(x.T, *rest).T):
        yield Finding(
            _("This is right for one sample per column, but here each row is a sample."),
            "transposed",
        )


def _tuple_patterns(values: dict[Trial, Any], count: int) -> Iterator[Finding]:
    if not all(isinstance(value, tuple) and len(value) == count for value in values.values()):
        yield Finding(
            _("Return {count} results together, as a tuple.", count=count), "result-count"
        )
        return
    rows: list[tuple[Any, Any, Trial]] = [
        (value, trial.expected, trial) for trial, value in values.items()
    ]
    for order in permutations(range(count)) if count <= 4 else ():
        if all(
            equal(tuple(got[i] for i in order), wanted, t.case.tolerance) for got, wanted, t in rows
        ):
            yield Finding(_("You return the right values in the wrong order."), "results-swapped")
    for i in range(count):
        if not all(equal(got[i], wanted[i], trial.case.tolerance) for got, wanted, trial in rows):
            subject = _("Your result number {place}", place=i + 1)
            yield from _array_patterns(
                [(got[i], wanted[i], trial) for got, wanted, trial in rows], subject
            )


def _array_patterns(pairs: list[tuple[Any, Any, Trial]], subject: str) -> Iterator[Finding]:
    if not all(
        isinstance(got, np.ndarray) and isinstance(wanted, np.ndarray)
        for got, wanted, _trial in pairs
    ):
        return

    def always(change: Callable[[Array, Trial], Any]) -> bool:
        with np.errstate(all="ignore"):
            return all(
                equal(got, np.asarray(change(wanted, t), dtype=float), t.case.tolerance)
                for got, wanted, t in pairs
            )

    if always(lambda right, _trial: right.T):
        yield Finding(
            _("{subject} is the transpose of the right one.", subject=subject), "transposed"
        )
    for got, wanted, _trial in pairs:
        if got.shape != wanted.shape:
            say = _(
                "{subject} has shape {yours}, but should have shape {right}.",
                subject=subject,
                yours=got.shape,
                right=wanted.shape,
            )
            one_number = _("{subject} is an array, but should be one number.", subject=subject)
            yield Finding(say if wanted.ndim else one_number, "shape")
            return
    if always(lambda right, _trial: -right):
        yield Finding(
            _("{subject} has the right size but the wrong sign.", subject=subject), "sign"
        )
    if always(lambda right, _trial: np.trunc(right)):
        yield Finding(
            _(
                "{subject} is cut to whole numbers. Is it stored in an integer array?",
                subject=subject,
            ),
            "integer-result",
        )
    for places in range(6):
        if always(lambda right, _trial, places=places: right.round(places)):  # type: ignore[misc]
            yield Finding(_("{subject} is rounded. Return it in full.", subject=subject), "rounded")
    theirs, ours = entries([pair[0] for pair in pairs]), entries([pair[1] for pair in pairs])
    if len(set(ours[ours != 0])) < 3 or not np.isfinite(theirs).all():
        return  # too few values to tell a pattern from chance
    with np.errstate(all="ignore"):
        factor, offset = float(theirs @ ours / (ours @ ours)), float(np.mean(theirs - ours))
    if abs(factor) > 1e-6 and always(lambda right, _trial: factor * right):
        yield Finding(
            _(
                "{subject} is always {factor} times the right one.",
                subject=subject,
                factor=written(factor, 4),
            ),
            "factor",
        )
    for what, size in _sizes(pairs):
        if always(lambda right, trial, size=size: right * size(trial)):  # type: ignore[misc]
            yield Finding(
                _(
                    "{subject} is {what} times too large. Is a sum in place of a mean?",
                    subject=subject,
                    what=what,
                ),
                "factor-n",
            )
        if always(lambda right, trial, size=size: right / size(trial)):  # type: ignore[misc]
            yield Finding(
                _(
                    "{subject} is {what} times too small. Is a mean in place of a sum?",
                    subject=subject,
                    what=what,
                ),
                "factor-n",
            )
    if np.allclose(theirs - ours, offset, rtol=1e-3, atol=0):
        yield Finding(
            _("{subject} is always off by {offset}.", subject=subject, offset=written(offset, 4)),
            "offset",
        )


def _sizes(pairs: list[_Pair]) -> Iterator[tuple[str, Callable[[Trial], int]]]:
    for name in pairs[0][2].arguments:
        if all(
            isinstance(trial.arguments[name], np.ndarray) and trial.arguments[name].ndim
            for *_values, trial in pairs
        ):
            yield f"`len({name})`", lambda trial, name=name: len(trial.arguments[name])  # type: ignore[misc]
            yield f"`{name}.shape[-1]`", lambda trial, name=name: trial.arguments[name].shape[-1]  # type: ignore[misc]
            yield f"`{name}.size`", lambda trial, name=name: trial.arguments[name].size  # type: ignore[misc]
