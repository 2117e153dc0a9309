from collections.abc import Callable

import numpy as np

from grader.values import Array
from solutions.optimisers.adam_step import adam_step


def adam_descent(
    grad_fn: Callable[[Array], Array],
    w: Array,
    steps: int,
    lr: float,
    beta1: float,
    beta2: float,
    eps: float,
) -> Array:
    """The weights after this many steps of Adam, with both averages starting at 0."""
    start = w
    m = np.zeros_like(start)
    v = np.zeros_like(start)
    for t in range(1, steps + 1):
        grad = grad_fn(w)
        stepped = adam_step(w, m, v, grad, t, lr, beta1, beta2, eps)
        w, m, v = stepped
    return w
