"""Plain descent on (w − 3)², at four learning rates."""

import numpy as np
from matplotlib.axes import Axes

from grader.lab import GREY, Bench, label, pen, setting
from grader.values import Array

from . import _paths

PANELS = (2, 2)
_OTHER_RATES = (0.5, 1.0, 1.1)


def measure(bench: Bench) -> dict[float, Array]:
    start, steps = [setting("start")], setting("steps")
    rates = setting("rate"), *_OTHER_RATES
    return {lr: _paths.plain(bench, lambda w: 2 * (w - 3), start, lr, steps)[:, 0] for lr in rates}


def draw(visited: dict[float, Array], *grid: Axes) -> None:
    for spare in grid[len(visited) :]:  # the chosen rate is one of the others
        spare.remove()
    for number, (axes, (lr, w)) in enumerate(zip(grid, visited.items(), strict=False)):
        reach = 1.3 * np.clip(np.nanmax(abs(w - 3)), 0.1, 1000)
        bowl = np.linspace(3 - reach, 3 + reach, 200)
        axes.plot(bowl, (bowl - 3) ** 2, color=GREY, linewidth=1)
        axes.plot(w, (w - 3) ** 2, **pen(number, marker="o", linewidth=1.5))
        start = w[0], (w[0] - 3) ** 2
        axes.annotate(label("start"), start, (-3, -16), textcoords="offset points", ha="right")
        axes.set(title=f"α = {lr:g}", xlabel="w", ylabel=label("loss"))


def report(visited: dict[float, Array]) -> list[str]:
    return [
        f"α = {lr:g}: w = {', '.join(f'{each:.3g}' for each in w)}" for lr, w in visited.items()
    ]
