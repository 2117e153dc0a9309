import math


def updates_per_epoch(n: int, batch_size: int) -> int:
    """How many mini-batches cover n samples, counting a short last one."""
    return math.ceil(n / batch_size)
