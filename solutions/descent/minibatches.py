import numpy as np

from grader.values import Integers


def minibatches(n: int, batch_size: int, rng: np.random.Generator) -> list[Integers]:
    """Shuffle the indices 0 to n - 1 and cut them into batches, keeping a short last one."""
    order = rng.permutation(n)
    starts = range(0, n, batch_size)
    return [order[start : start + batch_size] for start in starts]
