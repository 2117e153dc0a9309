import numpy as np

from grader.values import Array


def softmax(z: Array) -> Array:
    """Turn each row of logits into probabilities."""
    shifted = z - z.max(axis=-1, keepdims=True)
    exp = np.exp(shifted)
    total = exp.sum(axis=-1, keepdims=True)
    return exp / total
