from grader.values import Array


def mse_gradient(y: Array, pred: Array) -> Array:
    """The gradient of the mean squared error with respect to each prediction."""
    errors = pred - y
    slopes = 2 * errors
    count = y.size
    return slopes / count
