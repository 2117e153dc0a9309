from collections.abc import Callable

from grader.values import Array


def nesterov_step(
    grad_fn: Callable[[Array], Array], w: Array, v: Array, lr: float, beta: float
) -> tuple[Array, Array]:
    """One step of Nesterov momentum. Returns the new weights and the new velocity."""
    ahead = w + beta * v
    grad = grad_fn(ahead)
    v_new = beta * v - lr * grad
    w_new = w + v_new
    return w_new, v_new
