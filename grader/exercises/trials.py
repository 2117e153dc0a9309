"""The scenarios that an exercise is marked on, and whether a value from one is right."""

import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Protocol, TypeAlias

import numpy as np
from msgspec.structs import replace

from grader.course.expressions import Expression
from grader.exercises.terms import Terms
from grader.sandbox.arguments import GivenFunction, pickled
from grader.sandbox.protocol import Raised, Script, Steps, Task
from grader.sandbox.scenarios import Outcome, is_marked
from grader.values import (
    Array,
    Integers,
    Tolerance,
    Value,
    arranged_like,
    entries,
    equal,
    leaves,
    without_tensors,
)

RESULT = "result"  # the one marked step of a case that is a single call
RESULT_NAMES = (RESULT, "again", "repeats")
_EXTREME = 100


class Wording(Protocol):
    def plain(self) -> str: ...


@dataclass(frozen=True, eq=False)
class Case:
    name: str
    tolerance: Tolerance
    extreme: bool


@dataclass(frozen=True)
class Property:
    name: str
    holds: Expression
    say: Wording


@dataclass(frozen=True, eq=False)
class Mistake:
    id: str
    say: Wording | None
    credit: float


@dataclass(frozen=True, eq=False)
class Scenario:
    """One draw of a case."""

    case: Case
    steps: Steps
    sent: dict[str, Any]  # the given values that a step mentions
    held_out: dict[str, Any]  # the others, which stay with the grader
    function: str = ""  # what it calls, if the case is one call
    edge: bool = False  # an unusual input, on which two ways to make one mistake may part
    times: int = 1  # how often it is run, with the same random generators
    as_arrays: dict[str, Any] | None = None  # `sent`, for code that takes its lists for arrays

    @property
    def marked(self) -> list[str]:
        return [name for name, _source in self.steps if is_marked(name)]

    @cached_property
    def arguments(self) -> dict[str, Any]:
        arguments: dict[str, Any] = without_tensors(self.sent)
        return arguments

    @cached_property
    def extreme(self) -> bool:
        arrays = [leaf for leaf in leaves(self.arguments) if isinstance(leaf, np.ndarray)]
        return self.case.extreme or bool((abs(entries(arrays)) >= _EXTREME).any())

    @cached_property
    def size(self) -> int:
        return len(entries(self.arguments))

    def script(self) -> Script:
        """With values that the code is free to change."""
        copies = [_copy(self.sent) for _time in range(self.times)]
        return Script(self.steps, copies, _copy(self.as_arrays))


@dataclass(frozen=True, eq=False)
class Trial:
    """One marked step of one scenario."""

    scenario: Scenario
    step: str
    expected: Value
    properties: tuple[Property, ...] = ()  # if there are any, they judge it in place of `expected`

    @property
    def case(self) -> Case:
        return self.scenario.case

    @property
    def subject(self) -> tuple[str, str]:
        """The same for trials of one result, whatever the case."""
        return self.scenario.function, self.step

    def first(self, outcome: Outcome) -> Outcome:
        """The result proper, where the scenario is run several times."""
        return outcome[0] if self.scenario.times > 1 and isinstance(outcome, tuple) else outcome


Outcomes: TypeAlias = Mapping[Trial, Outcome]


def trials_of(
    scenario: Scenario, expected: Iterable[Value], properties: Iterable[Property]
) -> list[Trial]:
    """A property judges the last step that it mentions, and any other that has no judge."""
    marked = scenario.marked
    mentioned = {}
    for each in properties:
        if scenario.function and marked == [RESULT]:
            steps = marked
        else:
            steps = [step for step in marked if step in each.holds.variables]
        if steps and applies_to(each.holds, scenario):
            mentioned[each] = steps
    trials = []
    for step, value in zip(marked, expected, strict=True):
        judges = [each for each, steps in mentioned.items() if steps[-1] == step]
        judges = judges or [each for each, steps in mentioned.items() if step in steps]
        trials.append(Trial(scenario, step, value, tuple(judges)))
    return trials


def applies_to(test: Expression, scenario: Scenario) -> bool:
    names = {*scenario.sent, *scenario.held_out, *scenario.marked}
    return test.variables <= names | set(RESULT_NAMES if RESULT in names else ())


def _copy(value: Any) -> Any:
    """A deep copy, which for the usual types need not take `deepcopy`'s time."""
    if type(value) is np.ndarray:
        return value.copy("K")
    if type(value) is list:
        return list(map(_copy, value))
    if type(value) is dict:
        return {key: _copy(part) for key, part in value.items()}
    return value if type(value) in (float, int, bool, GivenFunction) else deepcopy(value)


class _AllExpected(NamedTuple):
    layout: list[object]
    numbers: Array
    allowed: Array
    owners: Integers  # for each number, the place of its trial


def _layout(values: Iterable[Outcome]) -> list[object]:
    """Equal for values whose numbers can be compared place by place."""
    return [
        each.shape if type(each) is np.ndarray else _layout(each) if type(each) is tuple else None
        for each in values
    ]


class Trials(ABC):
    """Drawn from a course, or stored in a handout."""

    id: str
    terms: Terms
    example: Case | None
    cases: tuple[Case, ...]
    untested: tuple[str, ...] = ()  # properties that only the course itself can test

    @property
    @abstractmethod
    def all(self) -> list[Trial]: ...

    @abstractmethod
    def combinations(self, count: int) -> Iterable[tuple[Mistake, ...]]:
        """The sets of that many mistakes that code can have at once."""

    @abstractmethod
    def made_by(self, mistakes: tuple[Any, ...], trial: Trial) -> Outcome:
        """The outcome of code that has all these mistakes."""

    @property
    @abstractmethod
    def given_away(self) -> Collection[tuple[str, str]]:
        """The `place` of each piece of the marks that the starter gets right."""

    @property
    @abstractmethod
    def changed(self) -> Collection[str]:
        """The given values that the reference alters, or draws random numbers from."""

    @property
    def fresh(self) -> "Trials":
        """The same cases on other draws, where they can be drawn."""
        return self

    def candidates(self, count: int, trial: Trial, got: Outcome) -> Iterable[tuple[Mistake, ...]]:
        """The combinations that may give this outcome. None that does is left out."""
        return self.combinations(count)

    def recognised(self, outcomes: Outcomes, failed: list[Trial]) -> list[Mistake]:
        """The mistakes that show in results which are judged by their properties."""
        return []

    def reference_on(self, trial: Trial, sent: dict[str, Any]) -> Outcome:
        """What the reference gives on other values, where there is one to ask."""
        return None

    def guarded(self) -> Iterable[tuple[str, Callable[[Trial, float], Outcome]]]:
        """What each possible guard protects, and the reference with one of any size there."""
        return ()

    @cached_property
    def by_scenario(self) -> dict[Scenario, list[Trial]]:
        found: dict[Scenario, list[Trial]] = {}
        for trial in self.all:
            found.setdefault(trial.scenario, []).append(trial)
        return found

    @cached_property
    def by_subject(self) -> dict[tuple[str, str], list[Trial]]:
        found: dict[tuple[str, str], list[Trial]] = {}
        for trial in self.all:
            found.setdefault(trial.subject, []).append(trial)
        return found

    @cached_property
    def by_case(self) -> dict[Case, dict[str, list[Trial]]]:
        """And within a case, by step."""
        found: dict[Case, dict[str, list[Trial]]] = {}
        for trial in self.all:
            found.setdefault(trial.case, {}).setdefault(trial.step, []).append(trial)
        return found

    @property
    @abstractmethod
    def has_credits(self) -> bool:
        """Whether any mistake keeps some of the marks that it costs."""

    @cached_property
    def generators(self) -> list[str]:
        """The random generators that right code draws from."""
        sent = (pair for scenario in self.by_scenario for pair in scenario.sent.items())
        # By attribute, since importing np.random would slow every check.
        names = dict.fromkeys(name for name, value in sent if hasattr(value, "bit_generator"))
        return [name for name in names if name in self.changed]

    def task(self, file: str) -> Task:
        return replace(self._task, file=file)

    def on_example(self, task: Task) -> Task:
        """The task, with no input but the one that the statement shows."""
        return replace(task, scripts=self._example_task.scripts, times=self._example_task.times)

    @cached_property
    def _task(self) -> Task:
        return self.task_of(list(self.by_scenario))

    @cached_property
    def _example_task(self) -> Task:
        return self.task_of([each for each in self.by_scenario if each.case is self.example])

    def task_of(self, scenarios: list[Scenario]) -> Task:
        scripts = pickled([scenario.script() for scenario in scenarios])
        times = tuple(scenario.times for scenario in scenarios for _step in scenario.marked)
        terms = self.terms
        task = Task(self.id, "", terms.defines, scripts, times, terms.seconds, terms.requires)
        return replace(task, forbid=terms.forbid)

    def passes(self, trial: Trial, outcomes: Outcomes) -> bool:
        if isinstance(outcome := outcomes[trial], Raised):
            return False
        if trial.properties:
            return self.broken_property(trial, outcomes) is None
        return equal(outcome, trial.expected, trial.case.tolerance)

    def failing(self, outcomes: Outcomes) -> list[Trial]:
        """Results nearly always have the right shapes, and then one comparison serves them all."""
        if len(outcomes) == len(self.all) and (expected := self._all_expected):
            got = list(map(outcomes.__getitem__, self.all))
            if _layout(got) == expected.layout:
                with np.errstate(all="ignore"):
                    distance = abs(np.concatenate(leaves(got), axis=None) - expected.numbers)
                wrong = set(expected.owners[~(distance <= expected.allowed)].tolist())
                return [self.all[place] for place in sorted(wrong)]
        return [trial for trial in outcomes if not self.passes(trial, outcomes)]

    @cached_property
    def _all_expected(self) -> _AllExpected | None:
        values = [trial.expected for trial in self.all]
        if any(trial.properties for trial in self.all) or "None" in str(layout := _layout(values)):
            return None
        numbers = entries(values)
        allowed = [t.case.tolerance.around(entries(t.expected)) for t in self.all]
        owners = np.repeat(np.arange(len(values)), list(map(len, allowed)))
        finite = numbers.size and np.isfinite(numbers).all()
        return _AllExpected(layout, numbers, entries(allowed), owners) if finite else None

    def broken(self, trial: Trial, outcomes: Outcomes) -> set[str]:
        """The names of all the properties that it lacks."""
        return {p.name for p in trial.properties if not self.holds(p.holds, trial, outcomes)}

    def broken_property(self, trial: Trial, outcomes: Outcomes) -> Property | None:
        broken = (each for each in trial.properties if not self.holds(each.holds, trial, outcomes))
        return next(broken, None)

    def holds(self, test: Expression, trial: Trial, outcomes: Outcomes) -> bool:
        """A result that makes the test raise, by its shape say, does not have the property."""
        try:
            with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
                trials = self.by_scenario[trial.scenario]
                return bool(np.all(test.attempt(names_seen(trials, outcomes))))
        except Exception:
            return False


def names_seen(trials: list[Trial], outcomes: Outcomes) -> dict[str, Any]:
    """What a property sees of one scenario."""
    scenario = trials[0].scenario
    names = {**without_tensors(scenario.held_out), **scenario.arguments}
    for trial in trials:
        outcome: Any = outcomes[trial]
        if isinstance(outcome, Raised):
            names.pop(trial.step, None)
            continue
        repeats = list(outcome) if scenario.times > 1 else [outcome]
        if isinstance(model := trial.first(trial.expected), np.ndarray | dict):
            repeats = [arranged_like(each, model) for each in repeats]
        names[trial.step] = repeats[0]
        if trial.step == RESULT:
            names |= {"again": repeats[-1], "repeats": repeats}
    return names
