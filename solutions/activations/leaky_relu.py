import numpy as np

from grader.values import Array


def leaky_relu(x: Array, a: float) -> Array:
    """Keep positive entries, and multiply the others by a."""
    positive = np.maximum(x, 0)
    negative = np.minimum(x, 0)
    return positive + a * negative
