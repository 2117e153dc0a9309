import numpy as np

from grader.values import Array


def clip_by_global_norm(grads: list[Array], max_norm: float) -> list[Array]:
    """Scale all the gradients by one factor, so that their joint norm is at most this."""
    squares = np.array([(grad**2).sum() for grad in grads])
    norm = np.sqrt(squares.sum())
    scale = max_norm / max(norm, max_norm)
    return [grad * scale for grad in grads]
