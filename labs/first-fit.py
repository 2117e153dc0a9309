"""A line fitted to noisy points by the student's own training loop."""

from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes

from grader.lab import GREY, Bench, label, legend_below, pen, setting
from grader.values import Array

PANELS = (1, 2)
_POINTS = 40


class Fit(NamedTuple):
    x: Array
    y: Array
    lines: dict[int, tuple[float, float]]  # w and b, by the number of steps taken
    losses: Array


def measure(bench: Bench) -> Fit:
    x = bench.rng.uniform(-1, 2, _POINTS)
    y = 2 * x + 1 + bench.rng.normal(0, setting("noise"), _POINTS)
    lr = setting("rate")
    lines = {}
    for steps in (1, 5, setting("steps")):
        w, b, losses = bench.call("fit_line", x, y, lr, steps, like=(0.0, 0.0, np.zeros(steps)))
        lines[steps] = (float(w), float(b))
    return Fit(x, y, lines, losses)


def draw(fit: Fit, left: Axes, right: Axes) -> None:
    left.plot(fit.x, fit.y, "o", color=GREY, markersize=4)
    ends = np.array([-1.0, 2.0])
    for number, (steps, (w, b)) in enumerate(reversed(fit.lines.items())):
        left.plot(ends, w * ends + b, **pen(number, label=label("after", steps=steps)))
    left.set(xlabel="x", ylabel="y")
    legend_below(left)
    right.plot(fit.losses, **pen(0))
    right.axhline(0, color=GREY, linewidth=1)
    right.set(xlabel=label("step"), ylabel=label("loss"))


def report(fit: Fit) -> list[str]:
    lines = [label("line", steps=steps, w=w, b=b) for steps, (w, b) in fit.lines.items()]
    return [*lines, label("outcome", first=fit.losses[0], last=fit.losses[-1])]
