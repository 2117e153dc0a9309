import numpy as np

from grader.values import Integers


def kfold(n: int, k: int) -> list[tuple[Integers, Integers]]:
    """For each of k folds, the indices to train on and the indices to validate on."""
    indices = np.arange(n)
    folds = np.array_split(indices, k)
    return [(np.setdiff1d(indices, fold), fold) for fold in folds]
