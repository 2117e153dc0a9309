import numpy as np

from grader.values import Array


def elastic_net_penalty(w: Array, lam1: float, lam2: float) -> tuple[float, Array]:
    """The penalty lam1 * sum(|w|) + lam2 * sum(w ** 2), and its gradient."""
    l1 = lam1 * np.abs(w).sum()
    l2 = lam2 * (w**2).sum()
    l1_grad = lam1 * np.sign(w)
    l2_grad = 2 * lam2 * w
    penalty = l1 + l2
    grad = l1_grad + l2_grad
    return penalty, grad
