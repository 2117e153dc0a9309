from grader.values import Array


def mse(y: Array, pred: Array) -> float:
    """Mean squared error, over all entries and with no factor of one half."""
    errors = pred - y
    squares = errors**2
    return squares.mean()
