import numpy as np

from grader.values import Array


def dropout(x: Array, p: float, rng: np.random.Generator, training: bool) -> Array:
    """Zero each entry with chance p and scale up the rest. Does nothing outside training."""
    if not training:
        return x
    kept = rng.random(x.shape) >= p
    scale = 1 / (1 - p)
    return x * kept * scale
