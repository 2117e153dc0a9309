from grader.values import Array


def taylor_estimate(loss: float, grad: Array, H: Array, w0: Array, w: Array) -> float:
    """The second-order estimate of the loss at w, from what is known at w0."""
    v = w - w0
    linear = v @ grad
    curvature = v @ H @ v
    quadratic = curvature / 2
    return float(loss + linear + quadratic)
