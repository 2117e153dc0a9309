from grader.values import Array


def weight_decay_step(w: Array, grad: Array, lr: float, lam: float) -> Array:
    """One step of descent on the data loss plus lam * sum(w ** 2)."""
    penalty_grad = 2 * lam * w
    total = grad + penalty_grad
    return w - lr * total
