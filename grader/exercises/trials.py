"""The scenarios that an exercise is marked on, and whether a value from one is right."""

import ast
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from grader.course.expressions import Expression
from grader.exercises.scenarios import (
    Case,
    Mistake,
    Outcomes,
    Property,
    Scenario,
    Trial,
    names_seen,
)
from grader.exercises.terms import Terms
from grader.sandbox.arguments import pickled
from grader.sandbox.protocol import Raised, Task
from grader.sandbox.scenarios import Outcome
from grader.values import (
    Array,
    Integers,
    entries,
    equal,
    leaves,
)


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

    def candidates(self, count: int, outcomes: Outcomes) -> Iterable[tuple[Mistake, ...]]:
        """Those that may give these outcomes, of which the first tells most. None is left out."""
        return self.combinations(count)

    def recognised(self, outcomes: Outcomes, failed: list[Trial]) -> list[Mistake]:
        """The mistakes that show in results which are judged by their properties."""
        return []

    def reference_on(self, trial: Trial, sent: dict[str, Any]) -> Outcome:
        """What the reference gives on other values, where there is one to ask."""
        return None

    def written_with(self, mistake: Any) -> list[ast.stmt]:
        """The reference's definitions with this mistake or with None, where there is one."""
        return []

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
        return trial in self._one_of_many or equal(outcome, trial.expected, trial.case.tolerance)

    @cached_property
    def _one_of_many(self) -> set[Trial]:
        """The example's, where right code may draw otherwise and no property judges them."""
        if not (any(trial.properties for trial in self.all) and self.generators):
            return set()
        shown = (trial for trial in self.all if trial.case is self.example)
        return {trial for trial in shown if trial.scenario.sent.keys() & self.generators}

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
