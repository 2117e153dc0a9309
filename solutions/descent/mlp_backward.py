import numpy as np

from grader.values import Array
from solutions.activations.sigmoid import sigmoid


def mlp_backward(
    x: Array, y: Array, weights: list[Array], biases: list[Array]
) -> tuple[list[Array], list[Array]]:
    """The gradients of a sigmoid network's mean squared error on one sample."""
    layers = range(len(weights))
    activations = [x]
    for layer in layers:
        z = weights[layer] @ activations[layer] + biases[layer]
        activations.append(sigmoid(z))

    error = activations[-1] - y
    da = 2 * error / len(y)
    weight_grads: list[Array] = []
    bias_grads: list[Array] = []
    for layer in reversed(layers):
        a_in = activations[layer]
        a_out = activations[layer + 1]
        slope = a_out * (1 - a_out)
        dz = da * slope
        dW = np.outer(dz, a_in)
        db = dz
        weight_grads.insert(0, dW)
        bias_grads.insert(0, db)
        da = weights[layer].T @ dz
    return weight_grads, bias_grads
