import numpy as np

from grader.values import Array


def adagrad_mean_step(
    w: Array, s: Array, grad: Array, t: int, lr: float, eps: float
) -> tuple[Array, Array]:
    """Step t of Adagrad, by the root mean square. Returns the weights and the sum of squares."""
    squares = grad**2
    s_new = s + squares
    mean_square = s_new / t
    sigma = np.sqrt(mean_square)
    step = lr * grad / (sigma + eps)
    w_new = w - step
    return w_new, s_new
