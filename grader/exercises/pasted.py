"""A scenario as code that runs when a student pastes it below their own."""

import ast
import re
from collections.abc import Sized
from dataclasses import replace
from typing import Any

from grader.exercises.cases import LOAD, Recipe
from grader.exercises.diagnosis.evidence import step_lines
from grader.exercises.scenarios import RESULT, Scenario
from grader.exercises.spec import Exercise
from grader.language import _
from grader.sandbox.literals import as_code
from grader.values import entries, without_tensors

_WIDTH = 80  # in a function's docstring, 8 columns go to indentation
_MOST_NUMBERS = 300  # in one value; a data set would bury the statement
_FEW_NUMBERS = 20  # in each other value, once one is left out and the code cannot be pasted


def pasted_lines(exercise: Exercise, scenario: Scenario) -> list[str]:
    if exercise.properties:  # any draw is as good, and a seed would suggest otherwise
        scenario = replace(scenario, sent={k: _unseeded(v) for k, v in scenario.sent.items()})
    if _has_secret_rows(exercise, scenario):
        scenario = replace(scenario, sent={k: _withheld(v) for k, v in scenario.sent.items()})
    is_whole = all(_count(value) <= _MOST_NUMBERS for value in scenario.sent.values())
    most = _MOST_NUMBERS if is_whole else _FEW_NUMBERS
    if _is_plain_call(exercise, scenario):
        lines = _call_lines(scenario, most)
    else:
        lines = []
        for name, value in scenario.sent.items():
            lines += _value_lines(f"{name} = ", value, "", most)
        lines += step_lines(scenario, scenario.steps[-1][0])
    return [*_imports(exercise, "\n".join(lines)), *lines]


class _AnyGenerator:
    def __repr__(self) -> str:
        return "np.random.default_rng()"


def _unseeded(value: Any) -> Any:
    return _AnyGenerator() if hasattr(value, "bit_generator") else value


def _has_secret_rows(exercise: Exercise, scenario: Scenario) -> bool:
    """Whether its values come from a file, in rows that grading may hold out."""
    case = scenario.case
    assert isinstance(case, Recipe)
    is_judged = any(each.holds.variables & scenario.held_out.keys() for each in exercise.properties)
    return is_judged and LOAD in case.usual.helpers and (case.hidden or case.usual.is_drawn)


def _withheld(value: Any) -> Any:
    return ... if isinstance(value, Sized) and not isinstance(value, str) else value


def _is_plain_call(exercise: Exercise, scenario: Scenario) -> bool:
    """Whether it is one call, whose arguments can all be given by their names."""
    if not scenario.function or scenario.marked != [RESULT]:
        return False
    definition = exercise.reference.definition(scenario.function)
    if not isinstance(definition, ast.FunctionDef):
        return False
    named = [each.arg for each in (*definition.args.args, *definition.args.kwonlyargs)]
    return named == list(scenario.sent)


def _call_lines(scenario: Scenario, most: int) -> list[str]:
    function, sent = scenario.function, scenario.sent
    is_lone = len(sent) == 1 and "=" not in scenario.steps[0][1]
    leads = {name: "" if is_lone else f"{name}=" for name in sent}
    arguments = [
        _value_lines(f"    {leads[name]}", value, ",", most) for name, value in sent.items()
    ]
    lines = [line for each in arguments for line in each]
    one_line = f"{function}({' '.join(map(str.strip, lines)).removesuffix(',')})"
    if len(lines) == len(sent) and len(one_line) <= _WIDTH and "  # " not in one_line:
        return [one_line]
    return [f"{function}(", *lines, ")"]


def _count(value: Any) -> int:
    return len(entries(without_tensors(value)))


def _value_lines(lead: str, value: Any, end: str, most: int) -> list[str]:
    if value is ...:
        return [f"{lead}...{end}  # {_('from a data file')}"]
    if (count := _count(value)) > most:
        note = _("{count} numbers, which `grader debug` passes in for you", count=count)
        return [f"{lead}...{end}  # {note}"]
    line = f"{lead}{as_code(value)}{end}"
    if len(line) <= _WIDTH:
        return [line]
    # Each row or member goes on a line of its own, where it has any.
    indent = " " * (len(lead) - len(lead.lstrip()) + 4)
    pieces = re.split(r"(?<=[\])],) (?=[\[('\"]|np\.|torch\.)", line)
    lines = pieces[:1]
    for piece in pieces[1:]:
        if len(lines[-1]) + 1 + len(piece) <= _WIDTH or line.count("lambda"):
            lines[-1] += f" {piece}"
        else:
            lines.append(indent + piece)
    return lines


def _imports(exercise: Exercise, code: str) -> list[str]:
    """What the steps find in scope, and a starter may not."""
    terms, words = exercise.terms, set(re.findall(r"(?<![\w.])\w+", code))
    lines = [f"import {name}" for name in ("math", *terms.requires) if name in words]
    for name in terms.uses:
        if name in words and (id := exercise.references.exercise_for(name)):
            lines.append(f"from {id} import {name}")
    return lines
