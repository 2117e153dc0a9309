import numpy as np

from grader.values import Array


def minimum_ratio(H: Array, tol: float) -> float:
    """The share of the Hessian's eigenvalues that are positive."""
    eigenvalues = np.linalg.eigvalsh(H)
    positive = eigenvalues > tol
    total = len(eigenvalues)
    return positive.sum() / total
