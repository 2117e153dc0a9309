import numpy as np

from grader.values import Array


def log_softmax(z: Array) -> Array:
    """The logarithm of each row's softmax, without forming the probabilities."""
    shifted = z - z.max(axis=-1, keepdims=True)
    total = np.exp(shifted).sum(axis=-1, keepdims=True)
    log_total = np.log(total)
    return shifted - log_total
