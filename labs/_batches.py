"""Calls the student's `minibatches`, whose result has no one shape."""

import numpy as np

from grader.lab import Bench
from grader.values import Integers


def minibatches(bench: Bench, count: int, size: int) -> list[Integers]:
    result = bench.result("minibatches", count, size, bench.rng)
    is_sequence = isinstance(result, tuple) or (isinstance(result, np.ndarray) and result.ndim > 0)
    batches = list(result) if is_sequence else []
    are_filled = all(isinstance(b, np.ndarray) and b.ndim == 1 and b.size for b in batches)
    if not (batches and are_filled and np.isin(np.concatenate(batches), np.arange(count)).all()):
        raise bench.unusable("minibatches", result)
    return [batch.astype(np.int64) for batch in batches]
