import numpy as np

from grader.values import Array


def classify_critical_point(H: Array, tol: float) -> str:
    """What the Hessian's eigenvalues say about a point where the gradient is zero."""
    eigenvalues = np.linalg.eigvalsh(H)
    positive = eigenvalues > tol
    negative = eigenvalues < -tol
    mixed = positive.any() and negative.any()
    if positive.all():
        return "minimum"
    if negative.all():
        return "maximum"
    if mixed:
        return "saddle"
    return "undecided"
