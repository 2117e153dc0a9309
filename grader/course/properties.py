"""Helpers for the properties of random functions and of those with many valid answers.

Each statistical test rejects right code less than once in 10^12, by a bound that holds at every
sample size. An exercise may run hundreds of them and stay under once in a billion.
"""

import math
from typing import Any

import numpy as np

from grader.values import Tolerance, entries, equal, to_value

_SURPRISE = math.log(2e12)


def same(got: Any, wanted: Any, relative: float = 1e-4, absolute: float = 1e-6) -> bool:
    """Equal in shape and value, as results are compared."""
    return equal(to_value(got), to_value(wanted), Tolerance(relative, absolute))


def is_partition(parts: Any, count: int) -> bool:
    """Whether the parts hold each of 0 … count - 1 exactly once."""
    return np.array_equal(np.sort(entries(list(parts))), np.arange(count))


def plausible_share(events: Any, chance: float) -> bool:
    """Whether independent events of that chance could be true this often (Chernoff's bound)."""
    share = float(np.mean(events))
    if chance in (0, 1):
        return share == chance
    sides = ((share, chance), (1 - share, 1 - chance))
    return bool(np.size(events) * sum(a * math.log(a / b) for a, b in sides if a) <= _SURPRISE)


def plausible_mean(sample: Any, mean: float, deviation: float) -> bool:
    """For independent normal or uniform draws (the sub-Gaussian bound)."""
    return bool(
        abs(np.mean(sample) - mean) <= deviation * math.sqrt(2 * _SURPRISE / np.size(sample))
    )


def plausible_variance(sample: Any, variance: float) -> bool:
    """For independent normal or uniform draws around zero (Chernoff's bound for chi-squared)."""
    ratio = float(np.mean(np.square(sample))) / variance
    return bool(ratio > 0 and np.size(sample) * (ratio - 1 - math.log(ratio)) / 2 <= _SURPRISE)


HELPERS = {
    helper.__name__: helper
    for helper in (same, is_partition, plausible_share, plausible_mean, plausible_variance)
}
