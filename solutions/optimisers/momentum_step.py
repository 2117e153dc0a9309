from grader.values import Array


def momentum_step(w: Array, v: Array, grad: Array, lr: float, beta: float) -> tuple[Array, Array]:
    """One step of descent with momentum. Returns the new weights and the new velocity."""
    kept = beta * v
    push = -lr * grad
    v_new = kept + push
    w_new = w + v_new
    return w_new, v_new
