from collections.abc import Callable

import numpy as np

from grader.values import Array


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
        m = beta1 * m + (1 - beta1) * grad
        v = beta2 * v + (1 - beta2) * grad**2
        m_hat = m / (1 - beta1**t)
        v_hat = v / (1 - beta2**t)
        sigma = np.sqrt(v_hat)
        step = lr * m_hat / (sigma + eps)
        w = w - step
    return w
