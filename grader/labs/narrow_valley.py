"""Plain descent and momentum on ½(θ₁² + 40θ₂²)."""

import numpy as np
from matplotlib.axes import Axes

from grader.labs import paths
from grader.labs.bench import Bench
from grader.labs.charts import GREY, pen
from grader.language import _
from grader.values import Array

TICKS, PANELS = 1, (2, 1)
START = (-9, 1.2)
_CURVATURES, _STEPS = np.array([1.0, 40.0]), 40


def loss(points: Array) -> Array:
    return np.asarray(points**2 @ _CURVATURES / 2)


def gradient(point: Array) -> Array:
    return np.asarray(_CURVATURES * point)


def measure(bench: Bench) -> paths.Visited:
    return {
        (0.045, False): paths.plain(bench, gradient, START, 0.045, _STEPS),
        (0.02, True): paths.with_momentum(bench, gradient, START, 0.02, 0.8, _STEPS),
    }


def draw(visited: paths.Visited, *grid: Axes) -> None:
    across = np.meshgrid(np.linspace(-10, 3, 200), np.linspace(-1.5, 1.5, 100))
    heights, levels = loss(np.stack(across, axis=-1)), np.arange(1, 14) ** 2 / 2
    for number, (axes, (run, path)) in enumerate(zip(grid, visited.items(), strict=True)):
        axes.grid(False)
        axes.contour(*across, heights, levels, colors=GREY, linewidths=0.6, alpha=0.6)
        axes.plot(*path.T, **pen(number, marker="o", markersize=4, linewidth=1.4))
        axes.plot(0, 0, "k*", markersize=13, label=_("minimum"))
        axes.set(title=paths.name(*run), xlabel="θ₁", ylabel="θ₂", xlim=(-10, 3), ylim=(-1.5, 1.5))
    grid[0].legend(loc="upper right")


def figures(visited: paths.Visited) -> list[str]:
    return [
        _(
            "{run}: ends at θ₁ = {first:.2f}, loss {loss:.2g}",
            run=paths.name(*run),
            first=path[-1, 0],
            loss=loss(path[-1]),
        )
        for run, path in visited.items()
    ]


def lesson() -> str:
    return _(
        "The valley ½(θ₁² + 40θ₂²) curves 40 times more sharply across than along. Plain descent "
        "diverges above α = 0.05, so it zigzags from wall to wall and is still short of the "
        "minimum after 40 steps. With momentum (β = 0.8) the sideways pushes cancel and the "
        "forward ones add up: it arrives at less than half the rate, and overshoots a little."
    )
