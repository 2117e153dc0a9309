import numpy as np

from grader.values import Array


def batchnorm_forward(x: Array, gamma: Array, beta: Array, eps: float) -> Array:
    """Normalise each feature over the batch, then scale and shift it."""
    mean = x.mean(axis=0)
    variance = x.var(axis=0)
    spread = np.sqrt(variance + eps)
    normalised = (x - mean) / spread
    return gamma * normalised + beta
