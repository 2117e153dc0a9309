"""Trains a list of arrays with the student's `adam_step`."""

import numpy as np

from grader.lab import Bench
from grader.values import Array


class Adam:
    def __init__(self, bench: Bench, parameters: list[Array]) -> None:
        self._bench, self._parameters, self._t = bench, parameters, 0
        self._ends = np.cumsum([each.size for each in parameters])
        self._averages = [np.zeros(self._ends[-1]), np.zeros(self._ends[-1])]

    def step(self, gradients: list[Array], lr: float) -> None:
        """Updates the parameters in place. They go as one vector, since each call has a cost."""
        self._t += 1
        w, grad = (np.concatenate(arrays, axis=None) for arrays in (self._parameters, gradients))
        arguments = w, *self._averages, grad, self._t, lr, 0.9, 0.999, 1e-8
        w, *self._averages = self._bench.call("adam_step", *arguments, like=(w, w, w))
        for parameter, end in zip(self._parameters, self._ends, strict=True):
            parameter.flat[:] = w[end - parameter.size : end]
