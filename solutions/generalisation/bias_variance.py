import numpy as np

from grader.values import Array


def bias_variance(preds: Array, truth: Array) -> tuple[float, float]:
    """The squared bias and the variance of several fits, each averaged over the points."""
    average = preds.mean(axis=0)
    bias = average - truth
    spread = preds - average
    squared_bias = np.mean(bias**2)
    squares = spread**2
    variance = squares.mean()
    return squared_bias, variance
