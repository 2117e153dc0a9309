import numpy as np

from grader.values import Array


def tanh_derivative(x: Array) -> Array:
    """The slope of tanh at each input."""
    t = np.tanh(x)
    return 1 - t**2
