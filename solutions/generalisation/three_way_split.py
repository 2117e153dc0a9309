import numpy as np

from grader.values import Integers


def three_way_split(
    n: int, n_val: int, n_test: int, rng: np.random.Generator
) -> tuple[Integers, Integers, Integers]:
    """Deal the indices at random into training, validation and test sets."""
    order = rng.permutation(n)
    n_train = n - n_val - n_test
    train = order[:n_train]
    val = order[n_train : n_train + n_val]
    test = order[n_train + n_val :]
    return train, val, test
