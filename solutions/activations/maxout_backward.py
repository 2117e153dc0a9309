import numpy as np

from grader.values import Array


def maxout_backward(z1: Array, z2: Array, upstream: Array) -> tuple[Array, Array]:
    """Send each upstream gradient to the piece that won."""
    first_wins = z1 > z2
    grad1 = np.where(first_wins, upstream, 0.0)
    grad2 = np.where(first_wins, 0.0, upstream)
    return grad1, grad2
