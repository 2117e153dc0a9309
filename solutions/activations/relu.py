import numpy as np

from grader.values import Array


def relu(x: Array) -> Array:
    """Replace each negative entry with 0."""
    return np.maximum(x, 0)
