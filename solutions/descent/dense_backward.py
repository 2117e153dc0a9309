from grader.values import Array


def dense_backward(x: Array, W: Array, dz: Array) -> tuple[Array, Array, Array]:
    """Pass the gradient of a dense layer's output back to its input, weights and biases."""
    dx = dz @ W
    dW = dz.T @ x
    db = dz.sum(axis=0)
    return dx, dW, db
