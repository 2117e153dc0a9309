"""The narrow valley ½(θ₁² + 40θ₂²)."""

import numpy as np

from grader.values import Array

START = (-9, 1.2)
_CURVATURES = np.array([1.0, 40.0])


def loss(points: Array) -> Array:
    return np.asarray(points**2 @ _CURVATURES / 2)


def gradient(point: Array) -> Array:
    return np.asarray(_CURVATURES * point)
