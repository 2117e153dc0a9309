import numpy as np

from grader.values import Array


def soft_threshold_step(w: Array, grad: Array, lr: float, lam: float) -> Array:
    """Descend on the data loss, then move each weight lr * lam towards 0, but not past it."""
    moved = w - lr * grad
    pull = lr * lam
    direction = np.sign(moved)
    remaining = np.maximum(np.abs(moved) - pull, 0)
    return direction * remaining
