"""A guard against 0 that moves the results. Its size is fitted to them, so any size is found."""

import ast
from collections.abc import Callable, Iterator
from functools import partial
from itertools import starmap
from typing import Any

import numpy as np

from grader.exercises.diagnosis.own_code import Literal, OwnCode, placed
from grader.exercises.diagnosis.seen import Seen
from grader.exercises.diagnosis.syntax import last_name
from grader.exercises.nearness import is_slightly_off
from grader.exercises.scenarios import Outcomes, Trial
from grader.exercises.trials import Trials
from grader.language import N_, _
from grader.results import Finding
from grader.sandbox.protocol import Raised
from grader.sandbox.scenarios import Outcome
from grader.submission.source import Definition
from grader.values import arranged_like, entries, equal, is_finite, written

_LEAST, _MOST = 1e-20, 0.3
_HALVINGS = 28  # of that range's logarithm, which leaves about seven figures
_CLIPS = ("clip", "clamp", "max", "maximum", "where")
_SAYS = {
    "log": N_("Your guard of {size} inside a log is large enough to change the result."),
    "root": N_("Your guard of {size} inside a root is large enough to change the result."),
    "divisor": N_("Your guard of {size} on a divisor is large enough to change the result."),
}


def fitted_guard(
    trials: Trials, code: OwnCode, outcomes: Outcomes, failed: list[Trial]
) -> Seen | None:
    """`failed` has the plainest first."""
    if any(t.properties or isinstance(outcomes[t], Raised) for t in outcomes):
        return None
    probe = next((trial for trial in failed if is_finite(outcomes[trial])), None)  # type: ignore[arg-type]
    if probe is None or not any(_added_or_clipped(code)):  # fitting is too slow to try on all code
        return None
    # Two ways to write one guard may part on an unusual input.
    confirming = [t for t in outcomes if t is probe or not (t.scenario.edge or t.scenario.extreme)]
    if probe.scenario.edge or probe.scenario.extreme:
        confirming = list(outcomes)
    found: dict[str, float] = {}
    for role, guarded in trials.guarded():
        size = _fitted(partial(guarded, probe), outcomes[probe], probe)
        if size and all(equal(outcomes[t], guarded(t, size), t.case.tolerance) for t in confirming):  # type: ignore[arg-type]
            found.setdefault(role, size)
    for role, size in found.items():
        near = [each for each in _small_numbers(code) if abs(each.value / size - 1) < 0.02]
        # Other faults can be fitted by chance, so the code must have a number that could be it.
        may_be_there = any(starmap(code.is_unread_constant, _added_or_clipped(code)))
        if not (near or (may_be_there and sum(trial in confirming for trial in failed) >= 3)):
            continue
        say = _(_SAYS[role], size=written(float(near[0].value) if near else size, 2))
        finding = Finding(say, "large-guard")
        return Seen(placed(near[0].place, finding) if near else finding, probe)
    return None


def suspected_guard(code: OwnCode, outcomes: Outcomes) -> Finding | None:
    """Where no fit can be made, as in a handout: results that are close, and one small number."""
    numbers = filter(None, starmap(code.literal, _added_or_clipped(code)))
    small = {each.value: each for each in numbers if 1e-6 <= each.value <= 0.01}
    theirs: Any = outcomes
    if len(small) != 1 or not is_slightly_off(theirs, {t: t.expected for t in outcomes}):
        return None
    ((value, place),) = small.values()
    advice = _("Is the {size} in {place} too large a guard?", size=written(value), place=place)
    say = _("Your results are close to the right ones, but not close enough.")
    return Finding(say, "slightly-off", advice=advice, symptom=True)


def _fitted(result_with: Callable[[float], Outcome], theirs: Any, trial: Trial) -> float | None:
    """The size at which the entry that is furthest off comes to theirs, found by halving."""
    got, wanted = entries(arranged_like(theirs, trial.expected)), entries(trial.expected)
    if got.shape != wanted.shape or not got.size:
        return None
    worst = int(np.argmax(abs(got - wanted) / trial.case.tolerance.around(wanted).clip(1e-300)))

    def is_past(size: float) -> bool:
        ours = entries(result_with(size))
        if ours.shape != got.shape:
            return False
        return bool((ours[worst] - wanted[worst]) / (got[worst] - wanted[worst]) >= 1)

    low, high = _LEAST, _MOST
    with np.errstate(all="ignore"):
        if is_past(low) or not is_past(high):
            return None
        for _halving in range(_HALVINGS):
            middle = (low * high) ** 0.5
            low, high = (low, middle) if is_past(middle) else (middle, high)
    return high


def _small_numbers(code: OwnCode) -> Iterator[Literal]:
    for node, definition in code.nodes():
        literal = code.literal(node, definition) if isinstance(node, ast.Constant) else None
        if literal and 0 < literal.value < _MOST:
            yield literal


def _added_or_clipped(code: OwnCode) -> Iterator[tuple[ast.expr, Definition]]:
    """What could be a guard, as against a slope or a rate."""
    for node, definition in code.nodes():
        match node:
            case ast.BinOp(left, ast.Add(), right) | ast.AugAssign(left, ast.Add(), right):
                yield from ((each, definition) for each in (left, right))
            case ast.Call(function, arguments, named) if last_name(function) in _CLIPS:
                given = [*arguments, *(each.value for each in named)]
                yield from ((each, definition) for each in given)
