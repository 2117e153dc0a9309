"""Calls a function on one task's inputs and copies out the results."""

import dis
import pickle
from collections.abc import Callable
from types import FunctionType
from typing import Any

import numpy as np

from grader.values import Converter, Value, leaves


def call(
    function: Callable[..., Any],
    pickled: bytes,
    times: int,
    convert: Converter,
    changed: set[int] | None = None,
) -> Value:
    """Run on fresh arguments. The positions of those that it alters are added to `changed`."""
    arguments = pickle.loads(pickled)
    before = [] if changed is None else list(map(_contents, arguments))
    result = convert(function(*arguments))
    if changed is not None:
        changed.update(i for i, old in enumerate(before) if old != _contents(arguments[i]))
    results = [result]
    while len(results) < times:
        pairs = zip(arguments, pickle.loads(pickled), strict=True)
        again = [used if isinstance(used, np.random.Generator) else fresh for used, fresh in pairs]
        results.append(convert(function(*again)))
    return tuple(results) if times > 1 else result


def _contents(argument: object) -> object:
    if isinstance(argument, np.ndarray):
        return argument.tobytes()
    return list(map(_contents, leaves(argument))) if isinstance(argument, list) else argument


def unused_arguments(function: object) -> list[int]:
    """The positions of the parameters that the function's code never reads."""
    if not isinstance(function, FunctionType):
        return []
    code = function.__code__
    if {"locals", "vars", "eval"} & set(code.co_names):
        return []
    read = set(code.co_cellvars)
    for instruction in dis.get_instructions(code):
        if "LOAD_FAST" in instruction.opname:
            read.update(leaves(instruction.argval))
    return [i for i, name in enumerate(code.co_varnames[: code.co_argcount]) if name not in read]
