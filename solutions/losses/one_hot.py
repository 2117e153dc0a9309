import numpy as np

from grader.values import Array, Integers


def one_hot(labels: Integers, classes: int) -> Array:
    """One row for each label, with 1 in that label's column and 0 elsewhere."""
    columns = np.arange(classes)
    matches = labels[:, None] == columns
    return matches.astype(float)
