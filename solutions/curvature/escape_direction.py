import numpy as np

from grader.values import Array


def escape_direction(H: Array) -> Array:
    """A unit vector along which the loss curves downwards, or zeros if there is none."""
    eigenvalues, eigenvectors = np.linalg.eigh(H)
    lowest = np.argmin(eigenvalues)
    direction = eigenvectors[:, lowest]
    curves_down = eigenvalues[lowest] < 0
    return direction if curves_down else np.zeros(len(H))
