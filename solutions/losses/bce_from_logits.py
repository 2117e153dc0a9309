import numpy as np

from grader.values import Array


def bce_from_logits(y: Array, logits: Array) -> float:
    """Binary cross-entropy of sigmoid(logits), as a mean over all entries."""
    cost_if_one = np.logaddexp(0, -logits)
    cost_if_zero = np.logaddexp(0, logits)
    losses = y * cost_if_one + (1 - y) * cost_if_zero
    return losses.mean()
