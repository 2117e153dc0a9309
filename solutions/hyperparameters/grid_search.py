from collections.abc import Callable

import numpy as np


def grid_search(
    val_loss: Callable[[float, float], float], lrs: list[float], lams: list[float]
) -> tuple[float, float, float]:
    """The learning rate and penalty with the lowest validation loss, and that loss."""
    pairs = [(lr, lam) for lr in lrs for lam in lams]
    losses = [val_loss(lr, lam) for lr, lam in pairs]
    best = int(np.argmin(losses))
    best_lr, best_lam = pairs[best]
    return best_lr, best_lam, losses[best]
