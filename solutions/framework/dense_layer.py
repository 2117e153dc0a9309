from grader.values import Array


class Dense:
    """A fully connected layer, with one row of W for each neuron."""

    def __init__(self, W: Array, b: Array) -> None:
        self.params = {"W": W, "b": b}
        self.grads: dict[str, Array] = {}

    def forward(self, x: Array, training: bool) -> Array:
        self.x = x  # backward needs the input
        W, b = self.params["W"], self.params["b"]
        return x @ W.T + b

    def backward(self, grad_out: Array) -> Array:
        # Every sample used the same W and b, so their gradients add up over the batch.
        grad_W = grad_out.T @ self.x
        grad_b = grad_out.sum(axis=0)
        self.grads = {"W": grad_W, "b": grad_b}
        return grad_out @ self.params["W"]
