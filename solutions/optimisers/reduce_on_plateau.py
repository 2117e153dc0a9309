import math

from grader.values import Array


def reduce_on_plateau(
    val_losses: Array, lr: float, factor: float, patience: int, min_lr: float
) -> list[float]:
    """The rate after each epoch, cut whenever `patience` epochs in a row bring no new best."""
    rates: list[float] = []
    rate, best = lr, math.inf
    waited = 0
    for loss in val_losses:
        improved = loss < best
        best = min(best, loss)
        waited = 0 if improved else waited + 1
        is_due = waited == patience
        if is_due:
            rate = max(rate * factor, min_lr)
            waited = 0
        rates.append(rate)
    return rates
