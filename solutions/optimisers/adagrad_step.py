import numpy as np

from grader.values import Array


def adagrad_step(w: Array, s: Array, grad: Array, lr: float, eps: float) -> tuple[Array, Array]:
    """One step of Adagrad, by the root of the sum of squares. Returns the weights and that sum."""
    squares = grad**2
    s_new = s + squares
    sigma = np.sqrt(s_new)
    step = lr * grad / (sigma + eps)
    w_new = w - step
    return w_new, s_new
