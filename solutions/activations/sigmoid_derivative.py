from grader.values import Array
from solutions.activations.sigmoid import sigmoid


def sigmoid_derivative(x: Array) -> Array:
    """The sigmoid's slope at each input."""
    s = sigmoid(x)
    return s * (1 - s)
