"""What an experiment is given: functions to call by name, random numbers and a progress bar."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from grader.errors import GraderError
from grader.language import _
from grader.plaintext import shortened
from grader.values import Value, arranged_like, to_value, written

Functions = Mapping[str, Callable[..., Any]]


class Stopped(GraderError):
    """A student's function failed, or returned something that the experiment cannot go on with."""


class Bench:
    def __init__(
        self, functions: Functions, seed: int = 0, tick: Callable[[], None] = lambda: None
    ) -> None:
        self._functions, self.tick = functions, tick
        self.rng = np.random.default_rng(seed)

    def call(self, name: str, *arguments: Any, like: Any = 0.0) -> Any:
        """The result, shaped as `like` is: a number, an array or a tuple of those."""
        model = tuple(map(np.asarray, like)) if isinstance(like, tuple) else np.asarray(like)
        result = arranged_like(self.result(name, *arguments), model)
        if _shape(result) != _shape(model):
            raise self.unusable(name, result)
        return result[()] if isinstance(result, np.ndarray) else result

    def result(self, name: str, *arguments: Any) -> Any:
        """The result as plain data of any shape, which the lab must check for itself."""
        if name not in self._functions:
            raise LookupError(f"'{name}' is not among the lab's 'needs'")
        return to_value(self._functions[name](*map(_copied, arguments)))

    def unusable(self, name: str, result: Value) -> Stopped:
        """The error to raise for a result that the lab cannot go on with."""
        say = _(
            "The lab cannot go on with what {name} returned: {result}. Try `grader check {name}`.",
            name=name,
            result=shortened(written(result, figures=3, most=3)),
        )
        return Stopped(say)


def _copied(argument: Any) -> Any:
    """Right code may update its arguments in place."""
    if isinstance(argument, list):
        return list(map(_copied, argument))
    return argument.copy() if isinstance(argument, np.ndarray) else argument


def _shape(value: Value) -> object:
    if isinstance(value, tuple):
        return list(map(_shape, value))
    return value.shape if isinstance(value, np.ndarray) else None
