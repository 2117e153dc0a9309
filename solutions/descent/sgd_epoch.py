from grader.values import Array, Integers
from solutions.descent.sgd_step import sgd_step


def sgd_epoch(x: Array, y: Array, w: Array, batches: list[Integers], lr: float) -> Array:
    """One epoch of mini-batch descent on a linear model's mean squared error."""
    for batch in batches:
        inputs = x[batch]
        targets = y[batch]
        error = inputs @ w - targets
        count = len(batch)
        grad = 2 * inputs.T @ error / count
        w = sgd_step(w, grad, lr)
    return w
