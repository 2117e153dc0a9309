import numpy as np

from grader.values import Array


def early_stopping(val_losses: Array, patience: int) -> tuple[int, int]:
    """The epoch after which training stops, and the best epoch up to then, counted from 1."""
    best_loss = np.inf
    for epoch, loss in enumerate(val_losses, start=1):
        improved = loss < best_loss
        if improved:
            best_loss = loss
            best_epoch = epoch
            waited = 0
        else:
            waited = waited + 1
        out_of_patience = waited >= patience
        if out_of_patience:
            break
    return epoch, best_epoch
