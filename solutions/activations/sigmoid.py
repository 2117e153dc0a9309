import numpy as np

from grader.values import Array


def sigmoid(x: Array) -> Array:
    """Squash each entry into (0, 1)."""
    exp = np.exp(-x)
    return 1 / (1 + exp)
