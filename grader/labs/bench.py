"""What an experiment is given: functions to call by name, random numbers and a progress bar."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from grader.errors import GraderError
from grader.language import _
from grader.plaintext import shortened
from grader.values import Integers, Value, arranged_like, to_value, written

Functions = Mapping[str, Callable[..., Any]]


class Stopped(GraderError):
    """A student's function raised, or returned something that the experiment cannot go on with."""


class Bench:
    def __init__(
        self, functions: Functions, seed: int = 0, tick: Callable[[], None] = lambda: None
    ) -> None:
        self._functions, self.tick = functions, tick
        self.rng = np.random.default_rng(seed)

    def call(self, name: str, *arguments: Any, like: Any = 0.0) -> Any:
        """The result, shaped as `like` is: a number, an array or a tuple of those."""
        model = tuple(map(np.asarray, like)) if isinstance(like, tuple) else np.asarray(like)
        result = arranged_like(self._result(name, arguments), model)
        if _shape(result) != _shape(model):
            raise _unusable(name, result)
        return result[()] if isinstance(result, np.ndarray) else result

    def batches(self, count: int, size: int) -> list[Integers]:
        """What `minibatches` returns, which has no one shape."""
        result = self._result("minibatches", (count, size, self.rng))
        parts = list(result) if isinstance(result, tuple) or _shape(result) else []  # type: ignore[arg-type]
        batches = [part for part in parts if isinstance(part, np.ndarray) and part.ndim == 1]
        usable = batches and len(batches) == len(parts) and all(map(len, batches))
        if not (usable and np.isin(np.concatenate(batches), np.arange(count)).all()):
            raise _unusable("minibatches", result)
        return [batch.astype(np.int64) for batch in batches]

    def _result(self, name: str, arguments: tuple[Any, ...]) -> Value:
        return to_value(self._functions[name](*map(_copied, arguments)))


def _copied(argument: Any) -> Any:
    """Right code may update its arguments in place."""
    if isinstance(argument, list):
        return list(map(_copied, argument))
    return argument.copy() if isinstance(argument, np.ndarray) else argument


def _shape(value: Value) -> object:
    if isinstance(value, tuple):
        return list(map(_shape, value))
    return value.shape if isinstance(value, np.ndarray) else None


def _unusable(name: str, result: Value) -> Stopped:
    say = _(
        "The lab cannot go on with what {name} returned: {result}. Try `grader check {name}`.",
        name=name,
        result=shortened(written(result, figures=3, most=3)),
    )
    return Stopped(say)
