"""A failing scenario, with the student's result beside the right one."""

import ast
import re
from typing import Any

import numpy as np

from grader import limits
from grader.exercises.diagnosis.authored import blew_up
from grader.exercises.diagnosis.crashes import crash_lines
from grader.exercises.plain_names import with_plain_names
from grader.exercises.scenarios import Scenario, Trial
from grader.language import _
from grader.plaintext import cells, padded, shortened
from grader.sandbox.protocol import Operand, Raised, Sources, Steps
from grader.sandbox.scenarios import Outcome, is_marked
from grader.values import Value, arranged_like, equal, written

_MOST_ITEMS = 6
_MOST_LINES = 8
_WIDTH = 160


def evidence(trial: Trial, outcome: Outcome, sources: Sources, printed: str = "") -> str:
    """All of it is from one run of one scenario."""
    result, last = trial.first(outcome), trial.step
    if isinstance(result, Raised):
        rows = list(zip((_("raised"), _("at")), crash_lines(result, sources), strict=False))
        operands = () if blew_up(result) else result.operands[:_MOST_ITEMS]  # no shape caused that
        rows += _under(_("where"), list(map(_operand_text, operands)))
        last = result.step if result.step in dict(trial.scenario.steps) else last
    else:
        rows = result_rows(trial, result)
    rows += _under(_("printed"), _printed_lines(printed))
    return "\n".join([*scenario_lines(trial.scenario, last), *labelled(rows)])


def result_rows(trial: Trial, result: Value) -> list[tuple[str, str]]:
    if trial.properties or equal(result, trial.expected, trial.case.tolerance):
        return [(_("yours"), value_text(result))]
    return _compared(arranged_like(result, trial.expected), trial)


def _under(label: str, lines: list[str]) -> list[tuple[str, str]]:
    return [("" if place else label, line) for place, line in enumerate(lines)]


def _operand_text(operand: Operand) -> str:
    code = shortened(" ".join(operand.text.split()))
    if operand.is_list:
        return _("`{code}` is a list of length {length}", code=code, length=sum(operand.shape))
    return _("`{code}` has shape {shape}", code=code, shape=shortened(str(operand.shape)))


def _printed_lines(printed: str) -> list[str]:
    lines = printed[: limits.PRINTED_CHARACTERS].rstrip().expandtabs(4).splitlines()
    is_cut = len(lines) > _MOST_LINES or len(printed) >= limits.PRINTED_CHARACTERS
    shown = [shortened(line.rstrip(), _WIDTH) for line in lines[:_MOST_LINES]]
    return [*shown, "…"] if is_cut else shown


def _compared(result: Value, trial: Trial) -> list[tuple[str, str]]:
    """Of a mapping, only the first key that is wrong."""
    wanted, key = trial.expected, ""
    while isinstance(result, dict) and isinstance(wanted, dict) and result.keys() == wanted.keys():
        name = next(k for k in wanted if not equal(result[k], wanted[k], trial.case.tolerance))
        result, wanted, key = result[name], wanted[name], f"{key}[{name!r}]"
    labels = (f"{label}{key}" for label in (_("yours"), _("expected")))
    return list(zip(labels, side_by_side(result, wanted), strict=True))


def scenario_lines(scenario: Scenario, last: str, hidden: bool = False) -> list[str]:
    """The call, or the given values and the steps as far as `last`."""
    values = {name: _argument(value, hidden) for name, value in scenario.arguments.items()}
    if scenario.function:
        named = [f"{name}={text}" for name, text in values.items()]
        call = f"{scenario.function}({', '.join(named if len(named) > 1 else values.values())})"
        return [call] if last not in values else [call, _("and then {name}:", name=last)]
    steps = step_lines(scenario, last)
    mentioned = set(re.findall(r"\w+", " ".join(steps)))
    return [f"{name} = {text}" for name, text in values.items() if name in mentioned] + steps


def steps_until(scenario: Scenario, last: str) -> Steps:
    return scenario.steps[: [name for name, _source in scenario.steps].index(last) + 1]


def step_lines(scenario: Scenario, last: str) -> list[str]:
    """The steps as far as `last`, as statements."""
    lines = []
    for place, (name, source) in enumerate(steps_until(scenario, last)):
        later = " ".join(source for _name, source in scenario.steps[place + 1 :])
        is_used = is_marked(name) or name in re.findall(r"\w+", later)
        if source != name or not scenario.function:  # not just a look at a call's argument
            lines += _step_lines(name if is_used else "", source)
    return with_plain_names(lines, scenario)


def _step_lines(name: str, source: str) -> list[str]:
    *statements, last = ast.parse(source).body
    if statements and ast.unparse(last) == name:  # the statements have set it already
        *statements, last = statements
        name = ""
    lead = f"{name} = " if name and isinstance(last, ast.Expr) else ""
    return "\n".join([*map(ast.unparse, statements), lead + ast.unparse(last)]).split("\n")


def _argument(value: Any, hidden: bool) -> str:
    if hasattr(value, "bit_generator"):
        return "np.random.default_rng()"
    text = written(value, most=12)
    if isinstance(value, np.ndarray) and (hidden or len(text) > _WIDTH):
        return _("<array of shape {shape}>", shape=value.shape)
    if isinstance(value, dict) and len(text) > _WIDTH:
        return "{" + ", ".join(f"{k!r}: {_argument(v, True)}" for k, v in value.items()) + "}"
    return "…" if hidden else text


def side_by_side(yours: Value, expected: Value) -> tuple[str, str]:
    """With as few figures as tell the two apart, and their entries in columns."""
    for figures in range(3, 11):
        texts = [value_text(value, figures) for value in (yours, expected)]
        if texts[0] != texts[1]:
            break
    else:
        texts = [_first_difference(yours, expected), _first_difference(expected, yours)]
    top, bottom = (text.split(" ") for text in texts)
    if len(top) != len(bottom):
        return texts[0], texts[1]
    widths = [max(len(a), len(b)) for a, b in zip(top, bottom, strict=True)]
    upper, lower = (" ".join(map(str.ljust, row, widths)).rstrip() for row in (top, bottom))
    return upper, lower


def value_text(value: Any, figures: int = 4) -> str:
    return shortened(written(value, figures, _MOST_ITEMS), _WIDTH)


def _first_difference(value: Value, other: Value) -> str:
    """For results whose visible parts are the same."""
    if isinstance(value, tuple) and isinstance(other, tuple):
        for place, (a, b) in enumerate(zip(value, other, strict=False)):
            if written(a, 5) != written(b, 5):
                return f"[{place}]{_first_difference(a, b)}"
    if isinstance(value, np.ndarray) and isinstance(other, np.ndarray):
        if value.shape != other.shape:
            return _("<array of shape {shape}>", shape=value.shape)
        if value.size:
            index = np.unravel_index(np.argmax(np.abs(value - other)), value.shape)
            return f"{[int(i) for i in index]} = {written(value[index], 8)}"
    return value_text(value)


def labelled(rows: list[tuple[str, str]]) -> list[str]:
    """Indented rows whose values line up, wide characters included."""
    width = max(cells(label) for label, _text in rows)
    return [f"  {padded(label, width)}  {text}".rstrip() for label, text in rows]
