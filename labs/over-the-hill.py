"""Plain descent and momentum on a loss with a plateau, a shallow minimum and a deep one."""

import numpy as np
from matplotlib.axes import Axes

from grader.lab import ARROW, GREY, Bench, label, legend_below, pen, setting
from grader.values import Array

from . import _paths

PANELS = (1, 2)
_STEPS = 200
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


def measure(bench: Bench) -> _paths.Visited:
    visited, start, beta = {}, [setting("start")], setting("beta")
    for lr in (setting("rate"), setting("rate") / 2):
        visited[lr, False] = _paths.plain(bench, _gradient, start, lr, _STEPS)[:, 0]
        visited[lr, True] = _paths.with_momentum(bench, _gradient, start, lr, beta, _STEPS)[:, 0]
    return visited


def draw(visited: _paths.Visited, land: Axes, trace: Axes) -> None:
    ground = np.linspace(0, 10.5, 300)
    land.fill_between(ground, _loss(ground), color=GREY, alpha=0.15)
    land.plot(ground, _loss(ground), color=GREY)
    start = setting("start"), _loss(np.array([setting("start")]))[0]
    land.annotate(label("start"), start, (1.5, 4.2), arrowprops=ARROW)
    for number, (run, w) in enumerate(visited.items()):
        marker = {"marker": "os^D"[number], "markersize": 8}
        trace.plot(w, label=_paths.name(*run), markevery=[-1], **pen(number, **marker))
        lift = 0.15 + 0.25 * max(number - 1, 0)  # those that end together must all show
        land.plot(w[-1:], _loss(w[-1:]) + lift, **pen(number, **marker))
    land.set(title=label("ends"), xlabel="w", ylabel=label("loss"))
    land.set(xlim=(0, 10.5), ylim=(0, 4.6))
    trace.set(title=label("route"), xlabel=label("step"), ylabel="w", ylim=(0, 10.5))
    legend_below(trace)


def report(visited: _paths.Visited) -> list[str]:
    return [
        label("outcome", run=_paths.name(*run), w=w[-1], loss=loss)
        for run, w in visited.items()
        for loss in _loss(w[-1:])
    ]
