from grader.values import Array


def softmax_backward(p: Array, upstream: Array) -> Array:
    """The gradient for the logits, from the probabilities and their gradient."""
    weighted = p * upstream
    average = weighted.sum(axis=-1, keepdims=True)
    return p * (upstream - average)
