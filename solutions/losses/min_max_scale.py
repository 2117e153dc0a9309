from grader.values import Array


def min_max_scale(train: Array, test: Array) -> tuple[Array, Array]:
    """Both sets, under the map that takes each training column's range to [0, 1]."""
    low = train.min(axis=0)
    high = train.max(axis=0)
    span = high - low
    new_train = (train - low) / span
    new_test = (test - low) / span
    return new_train, new_test
