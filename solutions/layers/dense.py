from grader.values import Array


def dense(x: Array, W: Array, b: Array) -> Array:
    """One fully connected layer, on a batch with one sample per row."""
    weighted = x @ W.T
    return weighted + b
