import numpy as np

from grader.values import Array


def maxout(x: Array, W1: Array, b1: Array, W2: Array, b2: Array) -> Array:
    """The larger of two affine pieces, for each sample and neuron."""
    z1 = x @ W1.T + b1
    z2 = x @ W2.T + b2
    return np.maximum(z1, z2)
