from typing import Any

import numpy as np

from grader.values import Array


def check_gradients(layer: Any, x: Array, grad_out: Array, h: float) -> dict[str, float]:
    """For each parameter, the largest gap between backward's gradient and a measured one."""

    def loss() -> float:
        # The gradient of this sum with respect to the output is exactly grad_out.
        return (layer.forward(x, True) * grad_out).sum()

    # Go back first, while the layer remembers a pass with nothing nudged.
    loss()
    layer.backward(grad_out)
    gaps = {}
    for name, param in layer.params.items():
        measured = np.zeros(param.shape)
        for index in np.ndindex(param.shape):
            kept = param[index]
            param[index] = kept + h
            above = loss()
            param[index] = kept - h
            below = loss()
            param[index] = kept  # put it back before the next entry moves
            measured[index] = (above - below) / (2 * h)
        difference = measured - layer.grads[name]
        gaps[name] = np.abs(difference).max()
    return gaps
