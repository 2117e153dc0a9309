"""Finds work that a reference does and no marked step sees, by trying code that leaves it out."""

import ast
import inspect
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial, wraps
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from grader.exercises.alternatives import with_code
from grader.exercises.drawn_trials import DrawnTrials
from grader.exercises.rewriting import functions_in
from grader.exercises.spec import Exercise
from grader.sandbox.arguments import GivenFunction
from grader.sandbox.scenarios import state_of
from grader.values import is_tensor

# Makes one call of a function, given its name, the function and its arguments.
Caller: TypeAlias = Callable[[str, Callable[..., Any], inspect.BoundArguments], Any]
_WHOLE = object()


class _Change(NamedTuple):
    function: str
    parameter: str
    key: Any = _WHOLE  # within a dict


class _Returned(NamedTuple):
    function: str
    place: int  # within a tuple


def unobserved(trials: DrawnTrials) -> Iterator[Exception]:
    exercise = trials.exercise
    effects: dict[_Change | _Returned, None] = {}
    trials.run_all(_through(exercise, partial(_noting, effects)))
    for effect in effects:
        if not trials.fails(_through(exercise, partial(_without, effect))):
            yield _warning(exercise, effect)


def _through(exercise: Exercise, caller: Caller) -> dict[str, Any]:
    """The reference, with `caller` making each call of what students write."""
    namespace = with_code(exercise.reference, ast.Module([], []))
    for name in exercise.stated.defines:
        defined = namespace[name]
        if inspect.isfunction(defined):
            namespace[name] = _wrapped(name, defined, caller)
        elif isinstance(defined, type):
            for attribute, method in list(vars(defined).items()):
                if inspect.isfunction(method) and not attribute.startswith("_"):
                    setattr(defined, attribute, _wrapped(f"{name}.{attribute}", method, caller))
    return namespace


def _wrapped(name: str, function: Callable[..., Any], caller: Caller) -> Callable[..., Any]:
    signature = inspect.signature(function)

    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        return caller(name, function, signature.bind(*arguments, **named))

    return call


def _noting(
    effects: dict[_Change | _Returned, None],
    name: str,
    function: Callable[..., Any],
    bound: inspect.BoundArguments,
) -> Any:
    before = _states(name, bound)
    result = function(*bound.args, **bound.kwargs)
    # A function that the case passes in may be what changes an argument.
    is_own_doing = not any(isinstance(each, GivenFunction) for each in bound.arguments.values())
    for change, state in _states(name, bound).items():
        if is_own_doing and before.get(change) != state:
            effects[change] = None
    if type(result) is tuple:
        for place, member in enumerate(result):
            if member is not None:
                effects[_Returned(name, place)] = None
    return result


def _states(name: str, bound: inspect.BoundArguments) -> dict[_Change, object]:
    states: dict[_Change, object] = {}
    for parameter, value in bound.arguments.items():
        if isinstance(value, dict):
            states |= {_Change(name, parameter, key): state_of(value[key]) for key in value}
        elif isinstance(value, list | np.ndarray) or is_tensor(value):
            states[_Change(name, parameter)] = state_of(value)
    return states


def _without(
    effect: _Change | _Returned,
    name: str,
    function: Callable[..., Any],
    bound: inspect.BoundArguments,
) -> Any:
    if name != effect.function:
        return function(*bound.args, **bound.kwargs)
    if isinstance(effect, _Returned):
        result = function(*bound.args, **bound.kwargs)
        if type(result) is not tuple:
            return result
        return tuple(None if at == effect.place else each for at, each in enumerate(result))
    value = bound.arguments.get(effect.parameter)
    if not isinstance(value, dict):
        if value is not None:
            bound.arguments[effect.parameter] = _copy(value)
        return function(*bound.args, **bound.kwargs)
    kept = {key: value[key] for key in value.keys() & {effect.key}}
    value.update({key: _copy(each) for key, each in kept.items()})
    result = function(*bound.args, **bound.kwargs)
    value.pop(effect.key, None)
    value.update(kept)
    return result


def _copy(value: Any) -> Any:
    return value.clone() if is_tensor(value) else deepcopy(value)


def _warning(exercise: Exercise, effect: _Change | _Returned) -> Exception:
    if isinstance(effect, _Change):
        key = "" if effect.key is _WHOLE else f"[{effect.key!r}]"
        changed = f"{effect.parameter}{key}"
        return exercise.error(
            f"`{effect.function}` changes `{changed}`, and no marked step sees the change.",
            "Mark it in a step after the call or, if students need not change it, use a copy.",
        )
    member = f"member {effect.place + 1} of its result"
    match functions_in(exercise.reference.module).get(effect.function):
        case ast.FunctionDef(body=[*_, ast.Return(ast.Tuple(parts))]) if effect.place < len(parts):
            member = f"`{ast.unparse(parts[effect.place])}`"
    return exercise.error(
        f"`{effect.function}` returns {member}, and no marked step depends on it.",
        "Mark it or, if it is a cache, pass it on in a later step.",
    )
