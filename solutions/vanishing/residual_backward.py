from grader.values import Array


def residual_backward(grad_y: Array, z: Array, W1: Array, W2: Array) -> Array:
    """The gradient for a residual block's input, given the gradient for its output."""
    grad_hidden = grad_y @ W2
    grad_z = grad_hidden * (z > 0)
    through_branch = grad_z @ W1
    return grad_y + through_branch
