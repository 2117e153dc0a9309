import numpy as np

from grader.values import Array


def l1_penalty(w: Array, lam: float) -> tuple[float, Array]:
    """The penalty lam * sum(|w|), and its gradient."""
    sizes = np.abs(w)
    total = sizes.sum()
    penalty = lam * total
    slopes = np.sign(w)
    grad = lam * slopes
    return penalty, grad
