from grader.values import Array
from solutions.activations.sigmoid import sigmoid


def mlp_forward(x: Array, weights: list[Array], biases: list[Array]) -> Array:
    """Pass one input vector through every layer, with a sigmoid after each."""
    a = x
    for W, b in zip(weights, biases, strict=True):
        z = W @ a + b
        a = sigmoid(z)
    return a
