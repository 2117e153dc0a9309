"""Calls a function on one task's inputs and copies out the results."""

import io
import os
import pickle
from collections.abc import Callable
from functools import cached_property
from typing import Any, BinaryIO

import numpy as np

from grader import limits
from grader.sandbox.protocol import Raised, Report, Task, pack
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
    printed: Printed,
    raised: Callable[[BaseException], Raised],
) -> Report:
    report = Report("ran", task.file)
    convert, changed = Converter(), set[int]()
    printed.kept = ""
    for copies in pickle.loads(task.calls):
        try:
            report.results.append(pack(call(function, copies, convert, changed)))
        except BaseException as error:
            report.results.append(raised(error))
            if isinstance(error, MemoryError):  # filling memory again for each call is slow
                report.results += report.results[-1:] * (len(task.times) - len(report.results))
                report.last = True
                break
        report.printed = report.printed or printed.kept.encode(errors="replace").decode()
    report.changed_arguments = sorted(changed - task.generators)
    report.idle_generators = sorted(task.generators - changed)
    return report


def call(
    function: Callable[..., Any],
    copies: list[list[Any]],
    convert: Converter,
    changed: set[int] | None = None,
) -> Value:
    """Run on each copy of the arguments. The positions of those it alters go into `changed`."""
    arguments = copies[0]
    before = None if changed is None else _contents(arguments)
    results = [convert(function(*arguments))]
    if before and changed is not None and (after := _contents(arguments)) != before:
        changed.update(i for i, old in enumerate(before) if old != after[i])
    for copy in copies[1:]:
        pairs = zip(arguments, copy, strict=True)
        again = [used if isinstance(used, np.random.Generator) else fresh for used, fresh in pairs]
        results.append(convert(function(*again)))
    return tuple(results) if copies[1:] else results[0]


def _contents(arguments: list[Any]) -> list[object]:
    return [each.tobytes() if type(each) is np.ndarray else _state(each) for each in arguments]


def _state(argument: object) -> object:
    if isinstance(argument, np.random.Generator):
        return pickle.dumps((argument.bit_generator.state, argument.bit_generator.seed_seq))
    return _contents(leaves(argument)) if isinstance(argument, list) else argument
