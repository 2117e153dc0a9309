from collections.abc import Callable

import numpy as np

from grader.values import Array


def keep_best_weights(
    w: Array,
    train_epoch: Callable[[Array], object],
    val_loss: Callable[[Array], float],
    epochs: int,
) -> Array:
    """Train w in place, and return it as it was after the epoch with the lowest validation loss."""
    best_loss = np.inf
    for _ in range(epochs):
        train_epoch(w)
        loss = val_loss(w)
        improved = loss < best_loss
        if improved:
            best_loss = loss
            best = w.copy()
    return best
