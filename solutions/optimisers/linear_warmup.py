def linear_warmup(lr: float, warmup: int, t: int) -> float:
    """The rate at update t, counted from 1, rising in equal steps to lr at update `warmup`."""
    progress = t / warmup
    share = min(progress, 1)
    return lr * share
