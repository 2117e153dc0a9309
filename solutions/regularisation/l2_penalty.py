from grader.values import Array


def l2_penalty(w: Array, lam: float) -> tuple[float, Array]:
    """The penalty lam * sum(w ** 2), and its gradient."""
    squares = w**2
    total = squares.sum()
    penalty = lam * total
    grad = 2 * lam * w
    return penalty, grad
