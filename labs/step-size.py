"""Plain descent on (w − 3)², at four learning rates."""

import numpy as np
from matplotlib.axes import Axes

from grader.lab import GREY, Bench, label, pen
from grader.values import Array

from . import _paths

PANELS = (2, 2)
_RATES, _STEPS = (0.1, 0.5, 1.0, 1.1), 6


def measure(bench: Bench) -> dict[float, Array]:
    return {lr: _paths.plain(bench, lambda w: 2 * (w - 3), [0], lr, _STEPS)[:, 0] for lr in _RATES}


def draw(visited: dict[float, Array], *grid: Axes) -> None:
    for number, (axes, (lr, w)) in enumerate(zip(grid, visited.items(), strict=True)):
        reach = 1.3 * min(np.nanmax(abs(w - 3)), 1000)
        bowl = np.linspace(3 - reach, 3 + reach, 200)
        axes.plot(bowl, (bowl - 3) ** 2, color=GREY, linewidth=1)
        axes.plot(w, (w - 3) ** 2, **pen(number, marker="o", linewidth=1.5))
        axes.annotate(label("start"), (0, 9), (-3, -16), textcoords="offset points", ha="right")
        axes.set(title=f"α = {lr:g}", xlabel="w", ylabel=label("loss"))


def report(visited: dict[float, Array]) -> list[str]:
    return [
        f"α = {lr:g}: w = {', '.join(f'{each:.3g}' for each in w)}" for lr, w in visited.items()
    ]
