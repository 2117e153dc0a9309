"""The points that an optimiser visits, one per row, beginning with the start."""

from collections.abc import Callable, Sequence

import numpy as np

from grader.lab import Bench, label
from grader.values import Array

Gradient = Callable[[Array], Array]
Visited = dict[tuple[float, bool], Array]  # by learning rate, and whether there is momentum
_FAR = 1e9


def walk(step: Callable[[Array, int], Array], start: Sequence[float], steps: int) -> Array:
    """Ends early once it diverges, since right code on Python floats may raise on overflow."""
    path = [np.array(start, dtype=np.float64)]
    while len(path) <= steps and abs(path[-1]).max() < _FAR:
        path.append(step(path[-1], len(path)))
    return np.array(path)


def plain(bench: Bench, gradient: Gradient, start: Sequence[float], lr: float, steps: int) -> Array:
    return walk(lambda w, _t: bench.call("sgd_step", w, gradient(w), lr, like=w), start, steps)


def with_momentum(
    bench: Bench, gradient: Gradient, start: Sequence[float], lr: float, beta: float, steps: int
) -> Array:
    v = np.zeros(len(start))

    def step(w: Array, _t: int) -> Array:
        nonlocal v
        w, v = bench.call("momentum_step", w, v, gradient(w), lr, beta, like=(w, v))
        return np.asarray(w)

    return walk(step, start, steps)


def name(lr: float, momentum: bool) -> str:
    return label("momentum", lr=lr) if momentum else label("plain_descent", lr=lr)
