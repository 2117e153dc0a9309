import numpy as np

from grader.values import Array

GUARD = 1e-12


def bce(y: Array, p: Array) -> float:
    """Mean binary cross-entropy of the predictions p against the labels y."""
    safe = np.clip(p, GUARD, 1 - GUARD)
    if_one = y * np.log(safe)
    if_zero = (1 - y) * np.log(1 - safe)
    losses = -(if_one + if_zero)
    return losses.mean()
