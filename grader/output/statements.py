"""A problem as a student reads it, in plain text."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from grader.course.drawn_trials import draw_example
from grader.course.exercise import Exercise
from grader.course.figure import Plot
from grader.language import _
from grader.marking.evidence import call_text
from grader.output.wrapping import unwrapped
from grader.plaintext import cells, padded
from grader.values import written

if TYPE_CHECKING:
    from grader.course.kinds.step import Step
    from grader.course.variants import Variant

_BARS = "▁▂▃▄▅▆▇█"
_SAMPLES = 7


def exercise_statement(exercise: Exercise) -> str:
    return f"{unwrapped(exercise.prompt.plain())}\n\n{example_text(exercise)}"


def example_text(exercise: Exercise) -> str:
    trial, result = draw_example(exercise)
    heading = _("Example (one of many right results):") if exercise.properties else _("Example:")
    example = f"    {call_text(exercise.id, trial)}\n    → {written(result, figures=4, most=12)}"
    return "\n\n".join(filter(None, [_array_types(exercise), f"{heading}\n{example}"]))


def _array_types(exercise: Exercise) -> str:
    """An example shows 2.0 as 2, and code that is right for floats may be wrong for integers."""
    types = exercise.reference.annotations
    floats, integers = (
        _(", ").join(f"`{name}`" for name in types if types[name] in (kind, f"list[{kind}]"))
        for kind in ("Array", "Integers")
    )
    sentences = (
        floats and _("The entries of {names} are always floats.", names=floats),
        integers and _("The entries of {names} are integers.", names=integers),
    )
    return unwrapped("\n".join(filter(None, sentences)))


def quiz_introduction(variant: Variant) -> str:
    quiz = variant.quiz
    prompt = unwrapped(quiz.prompt.plain(variant.values))
    return (
        f"{prompt}\n\n{plot_in_words(quiz.figure.plot(variant.values))}" if quiz.figure else prompt
    )


def step_lines(step: Step, variant: Variant) -> list[str]:
    shown = variant.shown[step.name]
    question = (
        f"{step.name}: {unwrapped(step.ask.plain(variant.values))}" if step.ask else step.name
    )
    heading = _(
        "{question} ({instruction})", question=question, instruction=step.instruction(shown)
    )
    return [heading, *(f"  {line}" for line in step.listing(shown))]


def quiz_statement(variant: Variant) -> str:
    steps = (line for step in variant.quiz.asked for line in step_lines(step, variant))
    return "\n".join([quiz_introduction(variant), "", *steps])


def plot_in_words(plot: Plot) -> str:
    """The description, then each curve as a row of values and a row of bars on a shared scale."""

    def spread(count: int) -> np.ndarray[tuple[int], np.dtype[np.int64]]:
        return np.unique(np.linspace(0, len(plot.x) - 1, count).round().astype(np.int64))

    heights = np.array([np.log(y) if plot.log else y for y in plot.curves.values()])
    levels = (
        np.interp(heights, (heights.min(), heights.max()), (0, len(_BARS) - 1)).round().astype(int)
    )
    table = [[plot.x_label, *(written(x, 3) for x in plot.x[spread(_SAMPLES)]), ""]]
    for (label, y), level in zip(plot.curves.items(), levels, strict=True):
        bars = "".join(_BARS[each] for each in level[spread(16)])
        table.append([label, *(written(value, 3) for value in y[spread(_SAMPLES)]), bars])
    widths = [max(map(cells, column)) for column in zip(*table, strict=True)]
    rows = ("    " + "  ".join(map(padded, row, widths)).rstrip() for row in table)
    return "\n".join([unwrapped(plot.description), "", f"    {plot.y_label}", *rows])
