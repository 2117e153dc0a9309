from grader.values import Array


def sgd_step(w: Array, grad: Array, lr: float) -> Array:
    """One step of plain gradient descent."""
    step = lr * grad
    return w - step
