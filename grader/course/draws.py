"""Random values that are the same on every OS, Python and NumPy.

All come from `random.Random.random`, the one stream that Python promises never to change.
"""

import math
import random
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np

from grader.sandbox.arguments import GivenFunction

T = TypeVar("T")
PRACTICE_SECRET = "practice"  # what test inputs follow from when students check their own work
HELPERS = (
    *("integer", "nonzero", "decimal", "pick", "sample", "shuffled"),
    *("normal", "uniform", "bits", "labels", "probabilities", "rng", "function"),
)


class Draws:
    """The draw helpers, on one stream. Sizes after a helper's own arguments make an array."""

    def __init__(self, *seed: object, places: int = 2) -> None:
        self._next = random.Random("\n".join(map(str, seed))).random
        self._places = places

    def helpers(self, names: frozenset[str]) -> dict[str, Any]:
        return {name: getattr(self, name) for name in HELPERS if name in names}

    def integer(self, low: int, high: int, *shape: int) -> Any:
        """From low to high, both included."""
        if high < low:
            raise ValueError(f"no whole number lies from {low} to {high}")
        return _filled(shape, lambda: int(low) + int(self._next() * (high - low + 1)))

    def nonzero(self, low: int, high: int, *shape: int) -> Any:
        choices = [number for number in range(low, high + 1) if number]
        return _filled(shape, lambda: self.pick(*choices))

    def decimal(self, low: float, high: float, step: float, *shape: int) -> Any:
        """One of low, low + step, … up to high."""
        count = math.floor((high - low) / step + 1e-9)
        return _filled(shape, lambda: round(float(low + step * self.integer(0, count)), 12) + 0.0)

    def pick(self, *choices: T) -> T:
        return choices[int(self.integer(0, len(choices) - 1))]

    def shuffled(self, items: Any) -> Any:
        order = sorted(range(len(items)), key=lambda _: self._next())
        return items[order] if isinstance(items, np.ndarray) else [items[i] for i in order]

    def sample(self, items: Sequence[T], count: int) -> Any:
        return self.shuffled(items)[:count]

    def normal(self, *shape: int) -> Any:
        def draw() -> float:
            radius = math.sqrt(-2 * math.log(1 - self._next()))
            return radius * math.cos(2 * math.pi * self._next())

        return self._untied(shape, draw, self._places)

    def uniform(self, low: float, high: float, *shape: int) -> Any:
        narrowness = max(0, -round(math.log10(high - low)))
        return self._untied(
            shape, lambda: low + (high - low) * self._next(), self._places + narrowness
        )

    def bits(self, *shape: int) -> Any:
        """Zeros and ones as floats, with both present where there is room."""
        return self.labels(2, *shape) * 1.0

    def labels(self, classes: int, *shape: int) -> Any:
        """Class numbers from 0, not all the same where there is room."""
        drawn = self.integer(0, classes - 1, *shape)
        while np.size(drawn) > 1 and classes > 1 and np.ptp(drawn) == 0:
            drawn = self.integer(0, classes - 1, *shape)
        return drawn

    def probabilities(self, *shape: int) -> Any:
        """Rows that sum to 1, with no entry under about 0.02."""
        weights = self.uniform(0.1, 1, *shape) ** 2
        floor = min(0.03, 0.5 / shape[-1])
        shares = floor + (1 - floor * shape[-1]) * weights / weights.sum(axis=-1, keepdims=True)
        rows = shares.round(self._places + (shape[-1] > 4) + (shape[-1] > 20))
        rows[..., -1] = (1 - rows[..., :-1].sum(axis=-1)).round(12)
        return rows

    def rng(self) -> "np.random.Generator":
        return np.random.default_rng(self.integer(0, 2**48))

    @staticmethod
    def function(source: str, **bound: Any) -> GivenFunction:
        return GivenFunction(source, bound)

    def _untied(self, shape: tuple[int, ...], draw: Callable[[], float], places: int) -> Any:
        """Rounded to be readable, but with no zeros or ties, where right solutions may differ."""
        seen = {0.0}
        places += math.prod(shape) > 30

        def fresh() -> float:
            value = draw()
            if round(value, places) in seen:
                return fresh() if len(seen) < 30 else round(value, 9)
            seen.add(round(value, places))
            return round(value, places)

        return _filled(shape, fresh)


def _filled(shape: tuple[int, ...], draw: Callable[[], Any]) -> Any:
    return np.array([draw() for _ in range(math.prod(shape))]).reshape(shape) if shape else draw()
