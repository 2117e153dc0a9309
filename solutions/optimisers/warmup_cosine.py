from solutions.optimisers.cosine_decay import cosine_decay
from solutions.optimisers.linear_warmup import linear_warmup


def warmup_cosine(lr: float, warmup: int, total: int, t: int) -> float:
    """The rate at update t of `total`, counted from 1: a linear rise, then a cosine fall to 0."""
    rising = linear_warmup(lr, warmup, t)
    period = total - warmup
    since = t - warmup
    falling = cosine_decay(lr, 0, period, since)
    return rising if t <= warmup else falling
