import numpy as np

from grader.values import Array


def elu_derivative(x: Array, a: float) -> Array:
    """ELU's slope at each input, taken as a at 0."""
    active = x > 0
    curve_slope = a * np.exp(x)
    return np.where(active, 1.0, curve_slope)
