import numpy as np

from grader.values import Array


def clip_by_norm(grad: Array, max_norm: float) -> Array:
    """Shorten a gradient to at most this norm, keeping its direction."""
    squares = (grad**2).sum()
    norm = np.sqrt(squares)
    scale = max_norm / max(norm, max_norm)
    return grad * scale
