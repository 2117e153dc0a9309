import numpy as np

from grader.values import Array


def relu_derivative(x: Array) -> Array:
    """ReLU's slope at each input, taken as 0 at the kink."""
    active = x > 0
    return np.where(active, 1.0, 0.0)
