"""Diagnoses that need no author: patterns in how results differ from the right ones."""

import ast
import re
from collections.abc import Iterator
from itertools import chain, permutations, product
from typing import Any, TypeAlias

from grader.exercises.diagnosis import array_patterns
from grader.exercises.diagnosis.authored import blew_up, is_among_several
from grader.exercises.diagnosis.own_code import OwnCode
from grader.exercises.diagnosis.pairs import first_wrong, subject_of, wrong_parts
from grader.exercises.diagnosis.seen import Seen
from grader.exercises.diagnosis.variations import Variations
from grader.exercises.scenarios import Outcomes, Trial
from grader.exercises.trials import Trials
from grader.language import N_, _
from grader.results import Finding
from grader.sandbox.protocol import Raised
from grader.values import arranged_like, equal

Values: TypeAlias = dict[Trial, Any]  # with the plainest call first


def not_finite(code: OwnCode, results: Outcomes, failed: list[Trial]) -> Finding | None:
    blown = [trial for trial in failed if blew_up(results[trial])]
    advice = _ways_to_break_down(code) if blown else ""
    if blown and all(trial.scenario.extreme for trial in blown):
        say = _("On extreme input your code breaks down.")
        return Finding(say, "nan-on-extreme-input", advice=advice)
    if any(not isinstance(results[trial], Raised) for trial in blown):
        return Finding(
            _("Your result holds NaN or infinity."), "not-finite", symptom=True, advice=advice
        )
    return None


def _ways_to_break_down(code: OwnCode) -> str:
    """Only those that the code has the means for."""
    has_power = code.has_operator(ast.Pow) or code.mentions("power", "pow")
    ways = {
        N_("an overflow"): has_power or code.mentions("exp", "expm1", "cosh", "sinh"),
        N_("a division by 0"): code.has_operator(ast.Div) or code.mentions("divide", "reciprocal"),
        N_("the log of 0 or less"): code.mentions("log", "log1p", "log2", "log10"),
        N_("the root of a negative number"): code.mentions("sqrt")
        or any(map(_is_fractional_power, (node for node, _in in code.nodes()))),
    }
    listed = _(", ").join(_(way) for way, is_possible in ways.items() if is_possible)
    return _("What could do that in your code: {ways}.", ways=listed) if listed else ""


def _is_fractional_power(node: ast.AST) -> bool:
    is_power = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow)
    return is_power and bool(re.search(r"\.5|/", ast.unparse(getattr(node, "right", node))))


def general_cause(
    trials: Trials, code: OwnCode, results: Outcomes, failed: list[Trial]
) -> Seen | None:
    """The first change to the reference that reproduces every ordinary call."""
    values = ordinary(results, failed)
    wrong = next((trial for trial in failed if trial in values), None)
    return next(_causes(trials, code, results, values, wrong), None) if wrong else None


def ordinary(results: Outcomes, failed: list[Trial]) -> Values:
    """The ordinary calls' results, or nothing if they cannot show a pattern."""
    edges_only = all(trial.scenario.edge for trial in failed)
    values = {
        trial: arranged_like(result, trial.expected)
        for trial, result in results.items()
        if not (trial.scenario.extreme or isinstance(result, Raised))
        # Code may miss an edge in a way of its own, but one that it gets right is evidence.
        and (edges_only or not trial.scenario.edge or trial not in failed)
    }
    shows_it = any(trial in values for trial in failed)
    return values if shows_it and not any(trial.properties for trial in values) else {}


def _causes(
    trials: Trials, code: OwnCode, results: Outcomes, values: Values, wrong: Trial
) -> Iterator[Seen]:
    """`wrong` is the plainest call whose result is."""
    variations = Variations(trials, values)
    yield from _wrong_keys(values)
    if finding := extra_results(values):
        yield Seen(finding, wrong)
    yield from (Seen(finding, wrong) for finding in variations.swaps())
    if count := _parts_in(values):
        for trial, value in values.items():
            if not (isinstance(value, tuple) and len(value) == count):
                say = _("Return {count} results together, as a tuple.", count=count)
                yield Seen(Finding(say, "result-count", symptom=True), trial)
        if finding := _out_of_order({trial: results[trial] for trial in values}, count):
            yield Seen(finding, wrong)
    parts = wrong_parts(values)
    if len(parts) > 1:  # one choice may account for all that is wrong
        yield from (Seen(finding, wrong) for finding in variations.conventions())
    # Of a mapping, feedback shows only the first key that is wrong.
    for subject, pairs in parts[:1] if isinstance(wrong.expected, dict) else parts:
        misshapen = [pair.trial for pair in pairs if pair.got.shape != pair.wanted.shape]
        for finding in array_patterns.causes(pairs, subject, code):
            yield Seen(finding, misshapen[0] if misshapen else first_wrong(pairs))
    for finding in chain(variations.conventions(), variations.one_sample()):
        yield Seen(finding, wrong)


def _wrong_keys(values: Values) -> Iterator[Seen]:
    for trial, got in values.items():
        if not isinstance(wanted := trial.expected, dict):
            continue
        keys = ", ".join(map(repr, wanted))
        named = {"subject": subject_of(trial), "keys": keys}
        if not isinstance(got, dict) or got.keys() != wanted.keys():
            say = _("{subject} should be a dict with the keys {keys}.", **named)
            yield Seen(Finding(say, "keys"), trial)


def extra_results(values: Values) -> Finding | None:
    """Such as a loss with its gradient, where only one of them is asked for."""
    if not all(is_among_several(trial, got) for trial, got in values.items()):
        return None
    # A row for each sample would not be the same number of results on every call.
    if len(counts := set(map(len, values.values()))) > 1 or counts == {1}:
        return None
    say = _("Your function returns several results together.")
    return Finding(say, "extra-results", advice=_("Return only the one that is asked for."))


def _out_of_order(results: Values, count: int) -> Finding | None:
    """Takes them as they were returned, with no array of one entry turned into a number."""
    if not all(isinstance(got, tuple) and len(got) == count for got in results.values()):
        return None
    fitting = {
        (theirs, ours)
        for theirs, ours in product(range(count), repeat=2)
        if all(_fits(got[theirs], trial, ours) for trial, got in results.items())
    }
    wrong = [place for place in range(count) if (place, place) not in fitting]
    moved = [pair for pair in permutations(wrong, 2) if pair in fitting]
    if not moved:
        return None
    if all(set(places) == set(wrong) for places in zip(*moved, strict=True)):
        return results_swapped()
    theirs, ours = moved[0]
    say = _(
        "Your result number {place} belongs in place {other}.", place=theirs + 1, other=ours + 1
    )
    return Finding(say, "results-swapped")


def _fits(value: Any, trial: Trial, place: int) -> bool:
    expected: Any = trial.expected
    return equal(value, expected[place], trial.case.tolerance)


def results_swapped() -> Finding:
    return Finding(_("You return your results in the wrong order."), "results-swapped")


def _parts_in(values: Values) -> int | None:
    """How many results the function returns together, if that is a tuple of one length."""
    counts = {len(t.expected) if isinstance(t.expected, tuple) else None for t in values}
    return counts.pop() if len(counts) == 1 else None
