import numpy as np

from grader.values import Array


class ReLU:
    """max(0, x) as a layer."""

    def __init__(self) -> None:
        # Nothing to learn, but an optimiser looks for these in every layer.
        self.params: dict[str, Array] = {}
        self.grads: dict[str, Array] = {}

    def forward(self, x: Array, training: bool) -> Array:
        self.active = x > 0  # the entries that let a gradient through
        return np.maximum(x, 0)

    def backward(self, grad_out: Array) -> Array:
        return grad_out * self.active
