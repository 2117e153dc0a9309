"""A size that is written into the code, where it should be read from the input."""

import ast
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from grader.exercises.diagnosis.own_code import Literal, OwnCode, placed
from grader.exercises.diagnosis.seen import Seen
from grader.exercises.diagnosis.syntax import last_name
from grader.exercises.scenarios import Outcomes, Trial
from grader.language import _
from grader.results import Finding
from grader.sandbox.protocol import Raised
from grader.values import arranged_like, equal, leaves

_TAKE_SIZES = {
    *("zeros", "ones", "empty", "eye", "identity", "reshape", "view", "range", "arange"),
    *("rand", "randn", "random", "standard_normal", "permutation", "tile", "repeat"),
}
_MOST_TRIED = 20
_OF_SIZES = re.compile("shape|size|out of bounds|out of range")


def fixed_size(code: OwnCode, outcomes: Outcomes, failed: list[Trial]) -> Seen | None:
    """`failed` has the plainest first. A number is blamed only where the results bear it out."""
    usual = [trial for trial in outcomes if not trial.scenario.extreme]
    wrong = [trial for trial in failed if trial in usual]
    if not wrong:
        return None
    sizes = _sizes(usual)
    for literal, divides in islice(_written_sizes(code), _MOST_TRIED):
        number = int(literal.value)
        for name, size in sizes.items():
            others = [trial for trial in wrong if size[trial] != number]
            is_right_only_then = len(wrong) < len(usual) and all(
                (size[trial] != number) == (trial in wrong) for trial in usual
            )
            if divides:
                fits = all(_is_scaled(t, outcomes[t], size[t] / number) for t in usual)
            else:
                fits = is_right_only_then and len({size[trial] for trial in others}) > 1
            if fits and others:
                advice = _(
                    "It suits only input on which `{name}` is {size}.", name=name, size=number
                )
                return Seen(_fixed(literal, advice), others[0])
        if not divides and _shows_in_all(number, wrong, outcomes, sizes):
            return Seen(_fixed(literal, _("Work it out from the input.")), wrong[0])
    return None


def _fixed(size: Literal, advice: str) -> Finding:
    say = _("The size {size} is fixed.", size=int(size.value))
    return placed(size.place, Finding(say, "fixed-size", advice=advice))


def _written_sizes(code: OwnCode) -> Iterator[tuple[Literal, bool]]:
    """Each with whether it is a divisor. A 2 there is likelier to be a half."""
    for node, definition in code.nodes():
        parts: list[ast.expr] = []
        if isinstance(node, ast.Call):
            name = last_name(node.func)
            has_start = name in ("range", "arange") and len(node.args) > 1
            parts += node.args[1:2] if has_start else node.args if name in _TAKE_SIZES else []
            parts += [each.value for each in node.keywords if each.arg in ("size", "shape")]
        divisor = None
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
            divisor = node.right
        elif isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Div):
            divisor = node.value
        for size in [each for part in parts for each in getattr(part, "elts", [part])]:
            if (literal := code.literal(size, definition)) and _is_size(literal, 2):
                yield literal, False
        if divisor and (literal := code.literal(divisor, definition)) and _is_size(literal, 3):
            yield literal, True


def _is_size(literal: Literal, least: int) -> bool:
    return least <= literal.value < 1e9 and literal.value == int(literal.value)


def _sizes(trials: list[Trial]) -> dict[str, dict[Trial, int]]:
    """The lengths and counts that every call has and that vary, by the code that gives them."""
    found: dict[str, dict[Trial, int]] = {}
    for trial in trials:
        for name, value in trial.scenario.arguments.items():
            sizes = {name: value} if type(value) is int else {}
            if isinstance(value, list):
                sizes[f"len({name})"] = len(value)
            elif isinstance(value, np.ndarray) and value.ndim:
                sizes[f"len({name})"] = len(value)
                sizes |= {f"{name}.shape[-1]": value.shape[-1], f"{name}.size": value.size}
            for code, size in sizes.items():
                found.setdefault(code, {})[trial] = size
    return {
        code: sizes
        for code, sizes in found.items()
        if len(sizes) == len(trials) and len(set(sizes.values())) > 1
    }


def _is_scaled(trial: Trial, got: Any, factor: float) -> bool:
    """Whether each of its arrays is the right one, or that times the factor."""
    if isinstance(got, Raised) or trial.properties:
        return False
    theirs, ours = leaves(arranged_like(got, trial.expected)), leaves(trial.expected)
    return len(theirs) == len(ours) and all(
        isinstance(wanted, np.ndarray)
        and any(equal(each, np.asarray(wanted * by), trial.case.tolerance) for by in (factor, 1))
        for each, wanted in zip(theirs, ours, strict=True)
    )


def _shows_in_all(
    number: int, wrong: list[Trial], outcomes: Outcomes, sizes: dict[str, dict[Trial, int]]
) -> bool:
    """Whether each failure has the number in its error or its shape, and once from no input."""
    if len({getattr(outcomes[trial], "message", trial) for trial in wrong}) == 1 < len(wrong):
        return False  # one error on every input shows no size that changes with it
    for trial in wrong:
        got = trial.first(outcomes[trial])
        if isinstance(got, Raised):
            numbers = re.findall(r"\d+", got.message) if _OF_SIZES.search(got.message) else []
            if str(number) not in numbers:
                return False
        elif _axes(got).count(number) <= _axes(trial.first(trial.expected)).count(number):
            return False
    return any(
        number not in _axes(trial.scenario.arguments)
        and all(size[trial] != number for size in sizes.values())
        for trial in wrong
    )


def _axes(value: Any) -> list[int]:
    return [size for leaf in leaves(value) for size in getattr(leaf, "shape", ())]
