"""Finds the authored mistakes that reproduce a student's results."""

import numpy as np

from grader.exercises.trials import Mistake, Result, Trial, Trials
from grader.sandbox.protocol import Raised
from grader.values import entries, equal, is_finite

_MOST_AT_ONCE = 3
_FEWEST_CALLS = 5  # fewer could fit a mistake by chance
Results = dict[Trial, Result]


def authored_mistakes(trials: Trials, results: Results, failed: list[Trial]) -> list[Mistake]:
    if trials.properties:
        return trials.recognised(results, failed)
    # Code with one known mistake may also miss an edge, overflow or crash, in a way of its own.
    usual = tuple(trial for trial in results if not trial.edge)
    ordinary = tuple(t for t in usual if not (t.extreme or t.case is trials.example))
    ran = tuple(trial for trial in ordinary if not isinstance(results[trial], Raised))
    attempts = [tuple(results), usual, ordinary, *[ran] * (len(ran) >= _FEWEST_CALLS)]
    for considered in dict.fromkeys(attempts):
        wrong = [trial for trial in considered if trial in failed]
        right = [trial for trial in considered if trial not in failed]
        if wrong and (found := _fewest_that_reproduce(trials, results, wrong, right)):
            return found
    return []


def blew_up(result: Result) -> bool:
    """NaN or infinity from NumPy, or the exception that `math` raises in their place."""
    if isinstance(result, Raised):
        arithmetic = result.kind in ("OverflowError", "ZeroDivisionError", "FloatingPointError")
        return arithmetic or result.message.startswith(
            ("math domain", "expected a positive", "expected a nonneg")
        )
    return not is_finite(result)


def _fewest_that_reproduce(
    trials: Trials, results: Results, failed: list[Trial], passed: list[Trial]
) -> list[Mistake]:
    probe = next(
        (
            trial
            for trial in failed
            if not blew_up(results[trial]) and not isinstance(results[trial], Raised)
        ),
        failed[0],
    )
    for count in range(1, _MOST_AT_ONCE + 1):
        fitting = [
            forms
            for forms in trials.candidates(count, probe, results[probe])
            if all(_alike(results[t], trials.made_by(forms, t), t) for t in (*failed, *passed))
            and _is_evidence(trials, forms, results, failed, passed)
        ]
        if fitting:  # where several fit, only what they agree on is sure
            sure = set.intersection(*({form.id for form in forms} for forms in fitting))
            return [form for form in fitting[0] if form.id in sure]
    return []


def _alike(theirs: Result, ours: Result, trial: Trial) -> bool:
    if isinstance(theirs, Raised) and isinstance(ours, Raised):
        return theirs.kind == ours.kind or (blew_up(theirs) and blew_up(ours))
    if isinstance(theirs, Raised) or isinstance(ours, Raised):
        return blew_up(theirs) and blew_up(ours)
    return equal(theirs, ours, trial.case.tolerance)


def _is_evidence(
    trials: Trials,
    forms: tuple[Mistake, ...],
    results: Results,
    failed: list[Trial],
    passed: list[Trial],
) -> bool:
    """Much unrelated code raises ValueError or gives NaN throughout, so alone it shows nothing."""
    for trial in failed:
        theirs, ours = results[trial], trials.made_by(forms, trial)
        if trials.passes(trial, ours):
            continue
        # `math.exp` raises on any overflow, even one that NumPy's version would survive.
        overflowed = isinstance(theirs, Raised) and theirs.kind == "OverflowError"
        if blew_up(theirs) and passed and not overflowed:
            return True
        if isinstance(theirs, Raised):
            if isinstance(ours, Raised) and theirs.message == ours.message:
                return True
        elif theirs is not None and (
            not (found := entries(theirs)).size or np.isfinite(found).any()
        ):
            return True
    return False
