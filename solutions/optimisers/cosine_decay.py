import numpy as np


def cosine_decay(lr_max: float, lr_min: float, period: int, epoch: int) -> float:
    """The rate during an epoch, counted from 1, on half a cosine wave from lr_max to lr_min."""
    finished = epoch - 1
    elapsed = finished / period
    progress = min(elapsed, 1)
    angle = np.pi * progress
    share = (1 + np.cos(angle)) / 2
    return lr_min + (lr_max - lr_min) * share
