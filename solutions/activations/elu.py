import numpy as np

from grader.values import Array


def elu(x: Array, a: float) -> Array:
    """Keep positive entries, and bend the others towards -a."""
    positive = np.maximum(x, 0)
    negative = np.minimum(x, 0)
    curve = a * (np.exp(negative) - 1)
    return positive + curve
