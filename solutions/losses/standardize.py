import numpy as np

from grader.values import Array


def standardize(train: Array, test: Array) -> tuple[Array, Array]:
    """Both sets, centred and scaled by each training column's mean and population deviation."""
    mean = train.mean(axis=0)
    deviation = train.std(axis=0)
    scale = np.where(deviation == 0, 1, deviation)
    new_train = (train - mean) / scale
    new_test = (test - mean) / scale
    return new_train, new_test
