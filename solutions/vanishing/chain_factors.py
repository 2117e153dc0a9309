import numpy as np

from grader.values import Array


def chain_factors(weights: Array, slopes: Array) -> Array:
    """The derivative of a one-neuron-wide chain's output with respect to each layer's input."""
    links = weights * slopes
    from_the_output = np.cumprod(links[::-1], dtype=np.float64)
    return from_the_output[::-1]
