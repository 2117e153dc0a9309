"""Worked solutions, derived from a quiz's steps or from an exercise's reference."""

from __future__ import annotations

import ast
import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

from grader.course.drawn_trials import draw_example
from grader.course.exercise import Exercise
from grader.course.text import Text
from grader.language import _
from grader.marking.evidence import call_text, value_text
from grader.output.wrapping import unwrapped

if TYPE_CHECKING:
    from grader.course.variants import Variant


def worked_steps(variant: Variant) -> Iterator[tuple[Text | None, list[str]]]:
    """For each step, the author's words on it and the lines derived from it."""
    for step in variant.quiz.steps.values():
        # A hidden step with no `how` is shown unless it is plumbing, such as a curve's points.
        value = variant.values[step.name]
        if step.asked or step.how or not (callable(value) or len(str(value)) > 120):
            yield step.how, step.solution(variant.shown[step.name])


def quiz_solution(variant: Variant) -> str:
    blocks = []
    for how, lines in worked_steps(variant):
        first, *rest = [unwrapped(how.plain(variant.values)), *lines] if how else lines
        blocks += [f"- {first}", *(f"  {line}" for line in rest)]
    return "\n".join(blocks)


def exercise_solution(exercise: Exercise) -> str:
    """The reference, and the values that its names end with on the example."""
    reference = exercise.reference
    rows = dict(enumerate(reference.source.split("\n"), start=1))
    imports = [s for s in reference.module.body if isinstance(s, ast.Import | ast.ImportFrom)]
    docstring = reference.definition.body[: bool(ast.get_docstring(reference.definition))]
    for statement in (*imports, *docstring):
        for row in range(statement.lineno, (statement.end_lineno or 0) + 1):
            rows.pop(row, None)
    code = "\n".join(rows.values()).strip()
    trial, result = draw_example(exercise)
    names = reference.final_values(trial.copy())
    steps = [
        f"{name} = {value_text(value)}"
        for name, value in names.items()
        if name not in (*trial.arguments, "_") and not callable(value)
    ]
    worked = "\n".join([call_text(exercise.id, trial), *steps, f"→ {value_text(result)}"])
    return "\n".join(
        [
            textwrap.indent(code.rstrip(), "    "),
            "",
            _("On the example:"),
            textwrap.indent(worked, "    "),
        ]
    )
