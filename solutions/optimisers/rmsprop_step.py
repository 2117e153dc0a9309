import numpy as np

from grader.values import Array


def rmsprop_step(
    w: Array, s: Array, grad: Array, lr: float, rho: float, eps: float
) -> tuple[Array, Array]:
    """One step of RMSProp. Returns the new weights and the new average of squared gradients."""
    squares = grad**2
    s_new = rho * s + (1 - rho) * squares
    sigma = np.sqrt(s_new)
    step = lr * grad / (sigma + eps)
    w_new = w - step
    return w_new, s_new
