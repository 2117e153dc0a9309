import numpy as np

from solutions.optimisers.linear_warmup import linear_warmup


def warmup_cosine(lr: float, warmup: int, total: int, t: int) -> float:
    """The rate at update t of `total`, counted from 1: a linear rise, then a cosine fall to 0."""
    rising = linear_warmup(lr, warmup, t)
    period = total - warmup
    since = t - warmup
    progress = (since - 1) / period
    angle = np.pi * progress
    share = (1 + np.cos(angle)) / 2
    falling = lr * share
    return rising if t <= warmup else falling
