"""The calls that an exercise is marked on, and how a result is judged."""

import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Protocol, TypeAlias

import numpy as np
from msgspec.structs import replace

from grader.course.expressions import Expression
from grader.sandbox.arguments import GivenFunction, pickled
from grader.sandbox.calls import call
from grader.sandbox.protocol import Raised, Task
from grader.values import (
    Array,
    Converter,
    Integers,
    Tolerance,
    Value,
    arranged_like,
    entries,
    equal,
    leaves,
)

Result: TypeAlias = Value | Raised
RESULT_NAMES = ("result", "again", "repeats")
_EXTREME = 100


class Said(Protocol):
    def plain(self) -> str: ...


@dataclass(frozen=True, eq=False)
class Case:
    name: str
    tolerance: Tolerance
    extreme: bool
    repeats: int  # how often the function is called on each input, or 0 for the usual number


@dataclass(frozen=True)
class Property:
    name: str
    holds: Expression
    say: Said


@dataclass(frozen=True, eq=False)
class Mistake:
    id: str
    say: Said | None


@dataclass(frozen=True, eq=False)
class Trial:
    """One call of the function."""

    case: Case
    arguments: dict[str, Any]
    expected: Value
    edge: bool = False  # an unusual input, on which two ways to make one mistake may part

    def copy(self) -> list[Any]:
        """Arguments that a function is free to change."""
        return list(map(_copy, self.arguments.values()))

    @cached_property
    def extreme(self) -> bool:
        given = leaves(list(self.arguments.values()))
        arrays = [leaf for leaf in given if isinstance(leaf, np.ndarray)]
        return self.case.extreme or bool((abs(entries(arrays)) >= _EXTREME).any())

    @cached_property
    def size(self) -> int:
        return len(entries(list(self.arguments.values())))


def _copy(argument: Any) -> Any:
    """A deep copy, which for the usual types need not take `deepcopy`'s time."""
    if type(argument) is np.ndarray:
        return argument.copy("K")
    if type(argument) is list:
        return list(map(_copy, argument))
    return argument if type(argument) in (float, int, bool, GivenFunction) else deepcopy(argument)


class _AllExpected(NamedTuple):
    layout: list[object]
    numbers: Array
    allowed: Array
    owners: Integers  # for each number, the place of its trial


def _layout(values: Iterable[Result]) -> list[object]:
    """Equal for values whose numbers can be compared place by place."""
    return [
        each.shape if type(each) is np.ndarray else _layout(each) if type(each) is tuple else None
        for each in values
    ]


class Trials(ABC):
    """Drawn from a course, or stored in a handout."""

    id: str
    parameters: list[str]
    read_parameters: list[str]  # those that right code cannot do without
    seconds: float
    times: int
    example: Case | None
    cases: tuple[Case, ...]
    properties: tuple[Property, ...]
    untested: tuple[str, ...] = ()  # properties that only the course itself can test
    all: list[Trial]
    reference: Callable[..., Any] | None

    @abstractmethod
    def combinations(self, count: int) -> Iterable[tuple[Mistake, ...]]:
        """The sets of that many mistakes that code can have at once."""

    @abstractmethod
    def made_by(self, mistakes: tuple[Any, ...], trial: Trial) -> Result:
        """The result of code that has all these mistakes."""

    def candidates(self, count: int, trial: Trial, result: Result) -> Iterable[tuple[Mistake, ...]]:
        """The combinations that may give this result. None that does is left out."""
        return self.combinations(count)

    def recognised(self, results: dict[Trial, Result], failed: list[Trial]) -> list[Mistake]:
        """The mistakes that show in results which are judged by their properties."""
        return []

    def task(self, file: str) -> Task:
        return replace(self._task, file=file)

    def example_task(self, file: str) -> Task:
        """With no input but the one that the statement shows."""
        calls = [self.copies(trial) for trial in self.all if trial.case is self.example]
        return replace(self._task, file=file, calls=pickled(calls), times=tuple(map(len, calls)))

    @cached_property
    def _task(self) -> Task:
        generators = frozenset(
            place
            for place, name in enumerate(self.parameters)
            # By attribute, since importing np.random would slow every check.
            if any(hasattr(t.arguments.get(name), "bit_generator") for t in self.all)
            and name in self.read_parameters
        )
        calls = list(map(self.copies, self.all))
        return Task(self.id, "", pickled(calls), tuple(map(len, calls)), self.seconds, generators)

    def copies(self, trial: Trial) -> list[list[Any]]:
        return [trial.copy() for _ in range(trial.case.repeats or self.times)]

    def run(self, function: Callable[..., Any], trial: Trial) -> Result:
        """Run course code, which unlike a student's may share our process."""
        try:
            with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
                return call(function, self.copies(trial), Converter())
        except Exception as error:
            return Raised(type(error).__name__, str(error))

    def passes(self, trial: Trial, result: Result) -> bool:
        if isinstance(result, Raised):
            return False
        if self.properties:
            return self.broken_property(trial, result) is None
        return equal(result, trial.expected, trial.case.tolerance)

    def failing(self, results: dict[Trial, Result]) -> list[Trial]:
        """Results nearly always have the right shapes, and then one comparison serves them all."""
        if not self.properties and (expected := self._all_expected):
            got = list(map(results.__getitem__, self.all))
            if _layout(got) == expected.layout:
                with np.errstate(all="ignore"):
                    distance = abs(np.concatenate(leaves(got), axis=None) - expected.numbers)
                wrong = set(expected.owners[~(distance <= expected.allowed)].tolist())
                return [self.all[place] for place in sorted(wrong)]
        return [trial for trial, result in results.items() if not self.passes(trial, result)]

    @cached_property
    def _all_expected(self) -> "_AllExpected | None":
        values = [trial.expected for trial in self.all]
        if not all(isinstance(leaf, np.ndarray) for leaf in leaves(values)):
            return None
        numbers = entries(values)
        allowed = [t.case.tolerance.around(entries(t.expected)) for t in self.all]
        owners = np.repeat(np.arange(len(values)), list(map(len, allowed)))
        finite = numbers.size and np.isfinite(numbers).all()
        return _AllExpected(_layout(values), numbers, entries(allowed), owners) if finite else None

    def broken_property(self, trial: Trial, result: Result) -> Property | None:
        broken = (each for each in self.properties if not self.holds(each.holds, trial, result))
        return next(broken, None)

    def holds(self, test: Expression, trial: Trial, result: Result) -> bool:
        """A result that makes the test raise, by its shape say, does not have the property."""
        try:
            with np.errstate(all="ignore"):
                return bool(np.all(test.attempt(self.judged(trial, result))))
        except Exception:
            return False

    def first(self, result: Result) -> Result:
        """The result proper, where the function is called several times."""
        return result[0] if self.times > 1 and isinstance(result, tuple) else result

    def judged(self, trial: Trial, result: Any) -> dict[str, Any]:
        """The names that a property sees."""
        repeats = list(result) if self.times > 1 else [result]
        if isinstance(model := self.first(trial.expected), np.ndarray):
            repeats = [arranged_like(each, model) for each in repeats]
        seen = zip(RESULT_NAMES, (repeats[0], repeats[-1], repeats), strict=True)
        return {**trial.arguments, **dict(seen)}
