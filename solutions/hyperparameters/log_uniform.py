import numpy as np

from grader.values import Array


def log_uniform(low: float, high: float, n: int, rng: np.random.Generator) -> Array:
    """Draw n values from low to high whose logarithms are uniform."""
    first = np.log10(low)
    last = np.log10(high)
    exponents = rng.uniform(first, last, n)
    return 10**exponents
