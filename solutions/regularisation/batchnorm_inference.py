import numpy as np

from grader.values import Array


def batchnorm_inference(
    x: Array, gamma: Array, beta: Array, running_mean: Array, running_var: Array, eps: float
) -> Array:
    """Normalise each feature with the stored statistics, then scale and shift it."""
    centred = x - running_mean
    spread = np.sqrt(running_var + eps)
    normalised = centred / spread
    return gamma * normalised + beta
