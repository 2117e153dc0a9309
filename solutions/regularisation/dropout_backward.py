from grader.values import Array


def dropout_backward(grad_out: Array, kept: Array, p: float) -> Array:
    """The gradient at dropout's input, given the one at its output and the forward mask."""
    masked = grad_out * kept
    scale = 1 / (1 - p)
    return masked * scale
