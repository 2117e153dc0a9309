import numpy as np

from grader.values import Array


def leaky_relu_derivative(x: Array, a: float) -> Array:
    """Leaky ReLU's slope at each input, taken as a at the kink."""
    active = x > 0
    return np.where(active, 1.0, a)
