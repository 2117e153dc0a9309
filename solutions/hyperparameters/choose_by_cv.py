from collections.abc import Callable

import numpy as np

from grader.values import Integers


def choose_by_cv(
    val_error: Callable[[float, Integers, Integers], float],
    settings: list[float],
    folds: list[tuple[Integers, Integers]],
) -> tuple[float, float]:
    """The setting whose validation error, averaged over the folds, is lowest, and that mean."""
    errors = np.array([[val_error(s, train, val) for train, val in folds] for s in settings])
    means = errors.mean(axis=1)
    best = int(np.argmin(means))
    return settings[best], means[best]
