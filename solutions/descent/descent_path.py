from collections.abc import Callable

import numpy as np

from grader.values import Array
from solutions.descent.sgd_step import sgd_step


def descent_path(gradient: Callable[[Array], Array], w: Array, lr: float, steps: int) -> Array:
    """Every point that gradient descent visits, one per row, beginning with the start."""
    path = [w]
    for _ in range(steps):
        grad = gradient(w)
        w = sgd_step(w, grad, lr)
        path.append(w)
    return np.array(path)
