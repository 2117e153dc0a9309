"""Diagnoses that need no author: patterns in how results differ from the right ones."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import combinations, permutations
from typing import Any

import numpy as np

from grader.exercises.diagnosis import array_patterns
from grader.exercises.diagnosis.array_patterns import Pair
from grader.exercises.diagnosis.authored import blew_up
from grader.exercises.members import WHOLE, members_of, values_of
from grader.exercises.trials import RESULT, Outcomes, Trial, Trials
from grader.language import _
from grader.results import Finding
from grader.sandbox.protocol import Raised
from grader.values import arranged_like, equal


def not_finite(results: Outcomes, failed: list[Trial]) -> Finding | None:
    blown = [trial for trial in failed if blew_up(results[trial])]
    advice = _("Look for an overflow, a division by 0, or a log or root that is undefined.")
    if blown and all(trial.scenario.extreme for trial in blown):
        say = _("On extreme input your code breaks down.")
        return Finding(say, "nan-on-extreme-input", advice=advice)
    if any(not isinstance(results[trial], Raised) for trial in blown):
        return Finding(
            _("Your result holds NaN or infinity."), "not-finite", symptom=True, advice=advice
        )
    return None


def general_cause(trials: Trials, results: Outcomes, failed: list[Trial]) -> Finding | None:
    """The first change to the reference that reproduces every ordinary call."""
    values = _ordinary(results, failed)
    return next(_causes(trials, values), None) if values else None


def general_place(results: Outcomes, failed: list[Trial]) -> Finding | None:
    """With no cause to name: where the results are wrong, and where they are right."""
    # "Only there" and "the rest is right" would be untrue of code that also crashes.
    crashes = any(isinstance(results[trial], Raised) for trial in failed)
    values = {} if crashes else _ordinary(results, failed)
    parts = _wrong_parts(values)
    for subject, pairs in parts:
        for finding in array_patterns.places(pairs, subject):
            return finding
    if len(parts) == 1 and WHOLE not in members_of(list(values)):
        return Finding(
            _("{subject} is wrong, and the rest is right.", subject=parts[0][0]),
            "one-result",
            symptom=True,
        )
    for name in _shared_arguments(results):
        ranks = [
            {
                getattr(t.scenario.arguments[name], "ndim", 0)
                for t in results
                if (t in failed) is wrong
            }
            for wrong in (False, True)
        ]
        if ranks[0] == {1} and min(ranks[1]) > 1:
            return Finding(
                _("Your code is right only when `{name}` is a vector.", name=name),
                "vectors-only",
                symptom=True,
            )
    return None


def _ordinary(results: Outcomes, failed: list[Trial]) -> dict[Trial, Any]:
    """The ordinary calls' results, or nothing if they cannot show a pattern."""
    edges_only = all(trial.scenario.edge for trial in failed)
    values = {
        trial: arranged_like(result, trial.expected)
        for trial, result in results.items()
        if not (trial.scenario.extreme or isinstance(result, Raised))
        and (edges_only or not trial.scenario.edge)
    }
    shows_it = any(trial in values for trial in failed)
    return values if shows_it and not any(trial.properties for trial in values) else {}


def _shared_arguments(trials: Iterable[Trial]) -> list[str]:
    first, *others = (trial.scenario.arguments for trial in trials)
    return [name for name in first if all(name in each for each in others)]


def _causes(trials: Trials, values: dict[Trial, Any]) -> Iterator[Finding]:
    (example, *_others) = values
    parameters = _shared_arguments(values) if example.step == RESULT else []

    def reproduces(variation: Callable[[Trial], Any]) -> bool:
        ours = ((trial, variation(trial)) for trial in values)
        return all(
            r is not None
            and not isinstance(r, Raised)
            and equal(values[t], r, t.case.tolerance)
            and not blew_up(r)
            for t, r in ours
        )

    def swapped(one: str, other: str, trial: Trial) -> Any:
        sent = trial.scenario.sent
        return trials.reference_on(trial, sent | {one: sent[other], other: sent[one]})

    def by_columns(trial: Trial) -> Any:
        sent = trial.scenario.sent
        if not isinstance(first := sent[parameters[0]], np.ndarray):
            return None
        result = trials.reference_on(trial, sent | {parameters[0]: first.T})
        return result.T if isinstance(result, np.ndarray) else None

    yield from _wrong_keys(values)
    for first, second in combinations(parameters, 2):
        if reproduces(partial(swapped, first, second)):
            say = _(
                "You treat `{first}` as `{second}` and `{second}` as `{first}`.",
                first=first,
                second=second,
            )
            yield Finding(say, "arguments-swapped")
    if count := _parts_in(values):
        if not all(isinstance(value, tuple) and len(value) == count for value in values.values()):
            say = _("Return {count} results together, as a tuple.", count=count)
            yield Finding(say, "result-count", symptom=True)
        for order in permutations(range(count)) if count <= 4 else ():
            if not trials.failing({t: tuple(got[i] for i in order) for t, got in values.items()}):
                yield results_swapped()
    for subject, pairs in _wrong_parts(values):
        yield from array_patterns.causes(pairs, subject)
    if parameters and reproduces(by_columns):
        say = _("This is right for one sample per column, but here each row is a sample.")
        yield Finding(say, "transposed")


def _wrong_keys(values: dict[Trial, Any]) -> Iterator[Finding]:
    for trial, got in values.items():
        if not isinstance(wanted := trial.expected, dict):
            continue
        keys = ", ".join(map(repr, wanted))
        named = {"subject": _subject(trial), "keys": keys}
        if not isinstance(got, dict) or got.keys() != wanted.keys():
            yield Finding(_("{subject} should be a dict with the keys {keys}.", **named), "keys")


def _subject(trial: Trial) -> str:
    return _("Your result") if trial.step == RESULT else f"`{trial.step}`"


def results_swapped() -> Finding:
    return Finding(_("You return your results in the wrong order."), "results-swapped")


def _parts_in(values: dict[Trial, Any]) -> int | None:
    """How many results the function returns together, if that is a tuple of one length."""
    counts = {len(t.expected) if isinstance(t.expected, tuple) else None for t in values}
    return counts.pop() if len(counts) == 1 else None


def _wrong_parts(values: dict[Trial, Any]) -> list[tuple[str, list[Pair]]]:
    """Each array result that is wrong on some call, and what to call it."""
    if not values:
        return []
    rows: list[tuple[Any, Any, Trial]] = [(got, t.expected, t) for t, got in values.items()]
    (example, *_others), members = values, members_of(list(values))
    parts = [(_subject(example), [Pair(*row) for row in rows])]
    if WHOLE not in members and all(
        len(values_of(list(values), values, member)) == len(values) for member in members
    ):
        parts = [
            (_member_name(example, m), [Pair(got[m], wanted[m], t) for got, wanted, t in rows])
            for m in members
        ]
    if not all(
        isinstance(each, np.ndarray)
        for _name, pairs in parts
        for pair in pairs
        for each in pair[:2]
    ):
        return []
    return [(name, pairs) for name, pairs in parts if not all(p.is_(p.wanted) for p in pairs)]


def _member_name(trial: Trial, member: Any) -> str:
    if trial.step != RESULT:
        return f"`{trial.step}[{member!r}]`"
    if isinstance(trial.expected, dict):
        return _("Your result's {key}", key=repr(member))
    return _("Your result number {place}", place=member + 1)
