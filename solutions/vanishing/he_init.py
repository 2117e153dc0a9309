import numpy as np

from grader.values import Array


def he_init(n_in: int, n_out: int, rng: np.random.Generator) -> Array:
    """Random weights, one row per neuron, with mean 0 and variance 2 / n_in."""
    variance = 2 / n_in
    deviation = np.sqrt(variance)
    shape = (n_out, n_in)
    return deviation * rng.normal(size=shape)
