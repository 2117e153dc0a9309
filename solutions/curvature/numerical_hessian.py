from collections.abc import Callable

import numpy as np

from grader.values import Array


def numerical_hessian(f: Callable[[Array], float], w: Array, h: float) -> Array:
    """Estimate each second partial derivative of f at w by central differences."""
    n = len(w)
    H = np.zeros((n, n))
    for i in range(n):
        for j in range(n):
            a = h * np.eye(n)[i]
            b = h * np.eye(n)[j]
            rise_ahead = f(w + a + b) - f(w + a - b)
            rise_behind = f(w - a + b) - f(w - a - b)
            area = 4 * h**2
            H[i, j] = (rise_ahead - rise_behind) / area
    return H
