"""A linear regression to train by mini-batches: 400 samples, 10 features and noise 1."""

import time
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes

from grader.lab import Bench, label, pen
from grader.values import Array

from ._batches import minibatches

SAMPLES = 400
_FEATURES, _DIVERGED = 10, 1e6


class Training(NamedTuple):
    excess: Array  # the MSE less the least possible, at the start and after each epoch
    seconds: float  # for one epoch's updates


class Regression:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._x = bench.rng.normal(size=(SAMPLES, _FEATURES))
        self._y = self._x @ bench.rng.normal(size=_FEATURES) + bench.rng.normal(size=SAMPLES)
        self._least = self._mse(np.linalg.lstsq(self._x, self._y, rcond=None)[0].astype(float))

    def _mse(self, w: Array) -> float:
        return float(self._bench.call("mse", self._y, self._x @ w))

    def train(self, lr: float, batch_size: int, epochs: int) -> Training:
        w = np.zeros(_FEATURES)
        losses, seconds = [self._mse(w)], [np.inf]
        while len(losses) <= epochs and (len(losses) == 1 or losses[-1] < _DIVERGED):
            batches = minibatches(self._bench, SAMPLES, batch_size)
            started = time.perf_counter()
            w = self._bench.call("sgd_epoch", self._x, self._y, w, batches, lr, like=w)
            seconds.append(time.perf_counter() - started)
            losses.append(self._mse(w))
        self._bench.tick()
        # The quickest epoch is the one that other programs disturbed least.
        return Training(np.array(losses) - self._least, min(seconds))


def draw_curves(axes: Axes, runs: dict[str, Training]) -> None:
    for number, (name, run) in enumerate(runs.items()):
        axes.plot(np.minimum(run.excess, 1e30), label=name, **pen(number))
    axes.set(xlabel=label("epoch"), ylabel=label("excess"))
    axes.set(ylim=(1e-5, 1e3), yscale="log")
