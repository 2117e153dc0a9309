"""Runs a quiz's chain of steps: exactly, and in every way that a person might round it."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from grader.course.expressions import Expression, Values
from grader.course.kinds.step import Step
from grader.course.quiz import Quiz

Changes: TypeAlias = Mapping[str, Expression]
Onward: TypeAlias = Callable[[Step, Any], list[Any]]
_MOST_STATES = 256


class _State(NamedTuple):
    """The values that someone has on paper and still needs."""

    values: dict[str, Any]
    identities: dict[str, Hashable]
    habits: frozenset[int]  # which roundings led here


def exactly(quiz: Quiz, given: Values, changes: Changes) -> dict[str, Any]:
    """The given values and each step's, with no rounding."""
    values = dict(given)
    with np.errstate(all="ignore"):
        for name, step in quiz.steps.items():
            values[name] = step.normalised(changes.get(name, step.definition)(values))
    return values


def reachable(
    quiz: Quiz, given: Values, changes: Changes, onward: Onward | None = None
) -> dict[str, list[Any]]:
    """Every value that each step can come to.

    `onward` says what may be taken forward from a step's value, or from None where the step could
    not be worked. By default that is the value and its roundings.
    """
    formulas = {name: changes.get(name, step.definition) for name, step in quiz.steps.items()}
    states = [_State({}, {}, frozenset())]
    found = {}
    for name, step in quiz.steps.items():
        formula = formulas.pop(name)
        needed = [
            each
            for each in quiz.steps
            if any(each in later.variables for later in formulas.values())
        ]
        worked: dict[Hashable, tuple[Any, list[tuple[Any, Hashable]]]] = {}
        following: dict[Hashable, _State] = {}
        for state in states:
            inputs = tuple(
                identity for each, identity in state.identities.items() if each in formula.variables
            )
            if inputs not in worked:
                value = _attempt(step, formula, {**given, **state.values})
                if name not in needed:
                    choices = [None]
                elif onward:
                    choices = onward(step, value)
                else:
                    choices = [] if value is None else step.roundings(value)
                worked[inputs] = (
                    value,
                    [(choice, _identity(choice)) for choice in choices or [None]],
                )
            for habit, (choice, identity) in enumerate(worked[inputs][1]):
                values, identities = (
                    {**state.values, name: choice},
                    {**state.identities, name: identity},
                )
                identities = {each: identities[each] for each in needed if each in identities}
                habits = state.habits | {habit} if len(worked[inputs][1]) > 1 else state.habits
                following.setdefault(tuple(identities.values()), _State(values, identities, habits))
        found[name] = list(
            {_identity(value): value for value, _ in worked.values() if value is not None}.values()
        )
        states = list(following.values())
        if len(states) > _MOST_STATES:  # keep the people who round consistently
            states = sorted(states, key=lambda state: (len(state.habits), sum(state.habits)))[
                :_MOST_STATES
            ]
    return found


def _attempt(step: Step, formula: Expression, values: Values) -> Any:
    """None where the inputs, which may be a student's, are outside the formula's domain."""
    try:
        with np.errstate(all="ignore"):
            return step.normalised(formula.attempt(values))
    except Exception:
        return None


def _identity(value: Any) -> Hashable:
    if isinstance(value, np.ndarray):
        return value.shape, value.tobytes()
    return (
        repr(value)
        if isinstance(value, list | dict | tuple) or not isinstance(value, Hashable)
        else value
    )
