"""Worked solutions, derived from a quiz's steps or from an exercise's reference."""

import ast
import pickle
import textwrap

from grader.course.exercise import Exercise
from grader.course.trials import draw_example
from grader.course.variants import Variant
from grader.language import _
from grader.marking.evidence import call_text, value_text
from grader.output.wrapping import unwrapped


def quiz_solution(variant: Variant) -> str:
    blocks = []
    for step in variant.quiz.steps.values():
        # A hidden step with no `how` is shown unless it is plumbing, such as a curve's points.
        value = variant.values[step.name]
        if step.asked or step.how or not (callable(value) or len(str(value)) > 120):
            how = [unwrapped(step.how.plain(variant.values))] if step.how else []
            first, *rest = [*how, *step.solution(variant.shown[step.name])]
            blocks += [f"- {first}", *(f"  {line}" for line in rest)]
    return "\n".join(blocks)


def exercise_solution(exercise: Exercise) -> str:
    """The reference, and the values that its names end with on the example."""
    reference = exercise.reference
    lines = reference.source.split("\n")
    body = reference.definition.body
    rest = (
        body[0].end_lineno or 0 if ast.get_docstring(reference.definition) else body[0].lineno - 1
    )
    code = "\n".join([*lines[reference.definition.lineno - 1 : body[0].lineno - 1], *lines[rest:]])
    trial, result = draw_example(exercise)
    names = reference.final_values(pickle.loads(trial.pickled))
    steps = [
        f"{name} = {value_text(value)}"
        for name, value in names.items()
        if name not in trial.arguments and not callable(value)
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
