from grader.values import Array


def collapse_layers(weights: list[Array], biases: list[Array]) -> tuple[Array, Array]:
    """The one layer that does the same as a stack of layers with no activations."""
    W = weights[0]
    b = biases[0]
    for k in range(1, len(weights)):
        W = weights[k] @ W
        b = weights[k] @ b + biases[k]
    return W, b
