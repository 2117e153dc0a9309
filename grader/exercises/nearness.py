"""Results that are wrong only in a way that an exercise's `partial.near` forgives in part."""

import numpy as np

from grader.exercises.members import Values
from grader.exercises.trials import Trial
from grader.values import Array, Tolerance, arranged_like, equal, leaves

_SLIGHTLY = 0.01  # a guard of 1e-4 under a probability of 0.02 moves a result by half of this
_MOST_DECIMALS = 6


def differs_in_form(theirs: Values, ours: Values) -> bool:
    """Whether each has the right numbers but for an axis of length 1, or for rounding."""
    pairs = _pairs(theirs, ours)
    if pairs is None:
        return False
    if all(equal(got.squeeze(), wanted.squeeze(), t.case.tolerance) for t, got, wanted in pairs):
        return True
    return any(got.any() for _trial, got, _wanted in pairs) and any(
        all(equal(got, wanted.round(places), Tolerance(1e-6, 1e-9)) for _t, got, wanted in pairs)
        for places in range(1, _MOST_DECIMALS + 1)
    )


def is_slightly_off(theirs: Values, ours: Values) -> bool:
    """Whether it is off on some ordinary input and close on all, as a large guard makes it."""
    ordinary = {t: ours[t] for t in ours if not (t.scenario.extreme or t.scenario.edge)}
    pairs = _pairs(theirs, ordinary)
    if not pairs or all(equal(got, wanted, t.case.tolerance) for t, got, wanted in pairs):
        return False
    return all(
        any(trial.case.tolerance)  # a count is right or wrong
        and equal(got, wanted, Tolerance(1e-4, 1e-4 + _SLIGHTLY * _size_of_work(trial, wanted)))
        for trial, got, wanted in pairs
    )


def _pairs(theirs: Values, ours: Values) -> list[tuple[Trial, Array, Array]] | None:
    """Each array of theirs beside the right one, or None if they do not pair up."""
    pairs = []
    for trial, value in ours.items():
        got, wanted = leaves(arranged_like(theirs.get(trial), value)), leaves(value)
        if len(got) != len(wanted) or not all(isinstance(x, np.ndarray) for x in got + wanted):
            return None
        pairs += [(trial, a, b) for a, b in zip(got, wanted, strict=True)]
    return pairs


def _size_of_work(trial: Trial, wanted: Array) -> float:
    """An update leaves a weight close to what it was, so errors are judged beside the change."""
    inputs = [each for each in leaves(trial.scenario.arguments) if np.shape(each) == wanted.shape]
    numeric = [each for each in inputs if isinstance(each, np.ndarray | float)]
    changes = [np.abs(wanted - each).max(initial=0) for each in [0, *numeric]]
    return float(min(filter(None, changes), default=0))
