import numpy as np

from grader.values import Array
from solutions.activations.sigmoid import sigmoid


def layer_gradient_norms(x: Array, y: Array, weights: list[Array]) -> Array:
    """The norm of the MSE's gradient for each weight matrix of a sigmoid network."""
    activations = [x]
    for W in weights:
        activations.append(sigmoid(activations[-1] @ W.T))
    grad_a = 2 * (activations[-1] - y) / y.size
    norms = np.zeros(len(weights))
    for k in reversed(range(len(weights))):
        a = activations[k + 1]
        slope = a * (1 - a)
        grad_z = grad_a * slope
        grad_W = grad_z.T @ activations[k]
        norm = np.sqrt((grad_W**2).sum())
        norms[k] = norm
        grad_a = grad_z @ weights[k]
    return norms
