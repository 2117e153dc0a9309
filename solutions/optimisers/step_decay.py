def step_decay(lr: float, gamma: float, period: int, epoch: int) -> float:
    """The rate during an epoch, counted from 1, if every `period` epochs multiply it by gamma."""
    finished = epoch - 1
    drops = finished // period
    scale = gamma**drops
    return lr * scale
