def exponential_decay(lr: float, gamma: float, epoch: int) -> float:
    """The rate during an epoch, counted from 1, if each finished epoch multiplies it by gamma."""
    finished = epoch - 1
    scale = gamma**finished
    return lr * scale
