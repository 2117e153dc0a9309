from grader.values import Array
from solutions.activations.sigmoid import sigmoid


def tanh(x: Array) -> Array:
    """Squash each entry into (-1, 1)."""
    s = sigmoid(2 * x)
    return 2 * s - 1
