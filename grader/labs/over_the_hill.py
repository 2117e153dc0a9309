"""Plain descent and momentum on a loss with a plateau, a shallow minimum and a deep one."""

import numpy as np
from matplotlib.axes import Axes

from grader.labs import paths
from grader.labs.bench import Bench
from grader.labs.charts import ARROW, GREY, legend_below, pen
from grader.language import _
from grader.values import Array

TICKS, PANELS = 1, (1, 2)
_START, _STEPS, _BETA = [0.3], 200, 0.9
# The loss is a sum of Gaussian bumps.
_HEIGHTS = np.array([2.8, -0.5, 0.2, -1.7])
_CENTRES = np.array([-0.5, 5, 6.5, 8.3])
_WIDTHS = np.array([1, 0.8, 0.5, 0.8])


def _bumps(w: Array) -> Array:
    return np.asarray(_HEIGHTS * np.exp(-(((w[:, None] - _CENTRES) / _WIDTHS) ** 2) / 2))


def _loss(w: Array) -> Array:
    return np.asarray(2 + _bumps(w).sum(axis=1))


def _gradient(w: Array) -> Array:
    return np.asarray((_bumps(w) * (_CENTRES - w[:, None]) / _WIDTHS**2).sum(axis=1))


def measure(bench: Bench) -> paths.Visited:
    visited = {}
    for lr in (0.2, 0.1):
        visited[lr, False] = paths.plain(bench, _gradient, _START, lr, _STEPS)[:, 0]
        visited[lr, True] = paths.with_momentum(bench, _gradient, _START, lr, _BETA, _STEPS)[:, 0]
    return visited


def draw(visited: paths.Visited, land: Axes, trace: Axes) -> None:
    ground = np.linspace(0, 10.5, 300)
    land.fill_between(ground, _loss(ground), color=GREY, alpha=0.15)
    land.plot(ground, _loss(ground), color=GREY)
    land.annotate(_("start"), (0.3, _loss(np.array(_START))[0]), (1.5, 4.2), arrowprops=ARROW)
    for number, (run, w) in enumerate(visited.items()):
        marker = {"marker": "os^D"[number], "markersize": 8}
        trace.plot(w, label=paths.name(*run), markevery=[-1], **pen(number, **marker))
        lift = 0.15 + 0.25 * max(number - 1, 0)  # those that end together must all show
        land.plot(w[-1:], _loss(w[-1:]) + lift, **pen(number, **marker))
    land.set(title=_("Where each run ends"), xlabel="w", ylabel=_("loss"))
    land.set(xlim=(0, 10.5), ylim=(0, 4.6))
    trace.set(title=_("How it gets there"), xlabel=_("step"), ylabel="w", ylim=(0, 10.5))
    legend_below(trace)


def figures(visited: paths.Visited) -> list[str]:
    return [
        _("{run}: ends at w = {w:.2f}, loss {loss:.2f}", run=paths.name(*run), w=w[-1], loss=loss)
        for run, w in visited.items()
        for loss in _loss(w[-1:])
    ]


def lesson() -> str:
    return _(
        "Plain descent crawls over the plateau and stops in the shallow minimum near 5. Momentum "
        "(β = 0.9) keeps its speed, crosses the hill and settles in the deep one near 8.3. At half "
        "the rate it is caught too: momentum can leave a local minimum, but does not promise to."
    )
