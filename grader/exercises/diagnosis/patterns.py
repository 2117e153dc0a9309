"""Diagnoses that need no author: patterns in how results differ from the right ones."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, permutations
from typing import Any

import numpy as np

from grader.exercises.diagnosis import array_patterns
from grader.exercises.diagnosis.array_patterns import Pair
from grader.exercises.diagnosis.authored import Results, blew_up
from grader.exercises.trials import Trial, Trials
from grader.language import _
from grader.results import Finding
from grader.sandbox.protocol import Raised
from grader.values import Tolerance, arranged_like, entries, equal, to_value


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
    for name in trials.parameters:
        if _returns(name, values) and not _returns(name, right):
            return Finding(
                _("Your function returns `{name}` unchanged.", name=name), "returns-input"
            )
    if _is_constant(list(values.values())) and not _is_constant(list(right.values())):
        return Finding(_("Your function returns the same thing on every input tried."), "constant")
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
        say = _("On extreme input your code breaks down.")
        return Finding(f"{say} {causes}", "nan-on-extreme-input")
    if any(not isinstance(results[trial], Raised) for trial in blown):
        return Finding(_("Your result holds NaN or infinity.") + f" {causes}", "not-finite")
    return None


def general_cause(trials: Trials, results: Results, failed: list[Trial]) -> Finding | None:
    """The first change to the reference that reproduces every ordinary call."""
    values = _ordinary(trials, results, failed)
    return next(_causes(trials, values), None) if values else None


def general_place(trials: Trials, results: Results, failed: list[Trial]) -> Finding | None:
    """With no cause to name: where the results are wrong, and where they are right."""
    # "Only there" and "the rest is right" would be untrue of code that also crashes.
    crashes = any(isinstance(results[trial], Raised) for trial in failed)
    values = {} if crashes else _ordinary(trials, results, failed)
    parts = _wrong_parts(values)
    for subject, pairs in parts:
        for finding in array_patterns.places(pairs, subject):
            return finding
    if len(parts) == 1 and (_parts_in(values) or 0) > 1:
        return Finding(
            _("{subject} is wrong, and the rest is right.", subject=parts[0][0]), "one-result"
        )
    for name in trials.parameters:
        ranks = [
            {getattr(t.arguments[name], "ndim", 0) for t in results if (t in failed) is wrong}
            for wrong in (False, True)
        ]
        if ranks[0] == {1} and min(ranks[1]) > 1:
            return Finding(
                _("Your code is right only when `{name}` is a vector.", name=name), "vectors-only"
            )
    return None


def _ordinary(trials: Trials, results: Results, failed: list[Trial]) -> dict[Trial, Any]:
    """The ordinary calls' results, or nothing if they cannot show a pattern."""
    edges_only = all(trial.edge for trial in failed)
    values = {
        trial: arranged_like(result, trial.expected)
        for trial, result in results.items()
        if not (trial.extreme or isinstance(result, Raised)) and (edges_only or not trial.edge)
    }
    return values if not trials.properties and any(trial in values for trial in failed) else {}


def _causes(trials: Trials, values: dict[Trial, Any]) -> Iterator[Finding]:
    reference: Any = trials.reference  # a handout has none, and then nothing is reproduced

    def reproduces(function: Callable[..., Any]) -> bool:
        ours = ((trial, trials.run(function, trial)) for trial in values)
        return all(
            not isinstance(r, Raised) and equal(values[t], r, t.case.tolerance) and not blew_up(r)
            for t, r in ours
        )

    def swapped(i: int, j: int, *arguments: Any) -> Any:
        order = list(arguments)
        order[i], order[j] = order[j], order[i]
        return reference(*order)

    for (i, first), (j, second) in combinations(enumerate(trials.parameters), 2):
        if reproduces(partial(swapped, i, j)):
            say = _(
                "You treat `{first}` as `{second}` and `{second}` as `{first}`.",
                first=first,
                second=second,
            )
            yield Finding(say, "arguments-swapped")
    if count := _parts_in(values):
        if not all(isinstance(value, tuple) and len(value) == count for value in values.values()):
            say = _("Return {count} results together, as a tuple.", count=count)
            yield Finding(say, "result-count")
        for order in permutations(range(count)) if count <= 4 else ():
            if all(trials.passes(t, tuple(got[i] for i in order)) for t, got in values.items()):
                yield results_swapped()
    for subject, pairs in _wrong_parts(values):
        yield from array_patterns.causes(pairs, subject)
    if reproduces(lambda x, *rest: reference(x.T, *rest).T):
        say = _("This is right for one sample per column, but here each row is a sample.")
        yield Finding(say, "transposed")


def results_swapped() -> Finding:
    return Finding(_("You return your results in the wrong order."), "results-swapped")


def _parts_in(values: dict[Trial, Any]) -> int | None:
    """How many results the function returns together, if that is a tuple of one length."""
    counts = {len(t.expected) if isinstance(t.expected, tuple) else None for t in values}
    return counts.pop() if len(counts) == 1 else None


def _wrong_parts(values: dict[Trial, Any]) -> list[tuple[str, list[Pair]]]:
    """Each array result that is wrong on some call, and what to call it."""
    rows: list[tuple[Any, Any, Trial]] = [(got, t.expected, t) for t, got in values.items()]
    parts = [(_("Your result"), [Pair(*row) for row in rows])]
    if (count := _parts_in(values)) and all(
        isinstance(got, tuple) and len(got) == count for got in values.values()
    ):
        parts = [
            (
                _("Your result number {place}", place=i + 1),
                [Pair(a[i], b[i], t) for a, b, t in rows],
            )
            for i in range(count)
        ]
    if not all(
        isinstance(each, np.ndarray)
        for _name, pairs in parts
        for pair in pairs
        for each in pair[:2]
    ):
        return []
    return [(name, pairs) for name, pairs in parts if not all(p.is_(p.wanted) for p in pairs)]
