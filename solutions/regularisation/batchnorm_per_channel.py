import numpy as np

from grader.values import Array


def batchnorm_per_channel(x: Array, gamma: Array, beta: Array, eps: float) -> Array:
    """BatchNorm on (samples, channels, height, width), with statistics for each channel."""
    axes = (0, 2, 3)
    mean = x.mean(axis=axes, keepdims=True)
    variance = x.var(axis=axes, keepdims=True)
    spread = np.sqrt(variance + eps)
    normalised = (x - mean) / spread
    scale = gamma[:, None, None]
    shift = beta[:, None, None]
    return scale * normalised + shift
