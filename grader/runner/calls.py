"""Calls a function on one task's inputs and copies out the results."""

import dis
import io
import os
import pickle
from collections.abc import Callable
from functools import cached_property
from types import FunctionType
from typing import Any, BinaryIO

import numpy as np

from grader import limits
from grader.runner.protocol import Raised, Report, Task, pack
from grader.values import Converter, Value, leaves


class Printed(io.TextIOBase):
    """Keeps the start of what is printed and drops the rest."""

    encoding = "utf-8"
    kept = ""

    @cached_property
    def buffer(self) -> BinaryIO:
        return open(os.devnull, "wb")  # noqa: PTH123

    def write(self, text: str) -> int:
        if len(self.kept) < limits.PRINTED_CHARACTERS:
            self.kept += text[: limits.PRINTED_CHARACTERS - len(self.kept)]
        return len(text)

    def fileno(self) -> int:
        return self.buffer.fileno()

    def reconfigure(self, **settings: object) -> None:
        """Windows users call this to print Chinese."""

    def close(self) -> None:
        """Closing it must not make the next exercise's `print` fail."""


def run_calls(
    function: Callable[..., Any],
    task: Task,
    file: str,
    printed: Printed,
    raised: Callable[[BaseException], Raised],
) -> Report:
    report = Report("ran", file, unused_arguments=unused_arguments(function))
    convert, changed = Converter(), set[int]()
    printed.kept = ""
    for arguments in task.calls:
        try:
            report.results.append(pack(call(function, arguments, task.times, convert, changed)))
        except BaseException as error:
            report.results.append(raised(error))
            if isinstance(error, MemoryError):  # filling memory again for each call is slow
                report.results += report.results[-1:] * (len(task.calls) - len(report.results))
                report.last = True
                break
        report.printed = report.printed or printed.kept.encode(errors="replace").decode()
    report.changed_arguments = sorted(changed)
    return report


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
    if isinstance(argument, np.random.Generator):
        return pickle.dumps((argument.bit_generator.state, argument.bit_generator.seed_seq))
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
