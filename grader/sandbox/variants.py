"""Runs versions of a student's definitions that the parent has edited, or has set to be watched."""

import __future__

import ast
import pickle
import sys
import time
from collections.abc import Callable
from types import FrameType
from typing import Any

import numpy as np

from grader.sandbox.one_entry import with_one_entry
from grader.sandbox.protocol import Raised, Report, Script, Task, pack
from grader.sandbox.scenarios import Outcome, is_marked, run_script, step_scope
from grader.values import Converter, Value

WATCH = "_watch_"  # the function through which watched code reports its values
_LABEL = "<variant>"
_MOST_EVENTS = 1500
_MOST_NUMBERS = 150_000  # in all the values of one trace
_SPARE_LINES = 500  # for each scenario
_LINES_AFTER_A_CRASH = 2000  # more, since code that stops early has run few
_MOST_LINES = 120_000  # in all the variants: unlike a time, the same on a busy machine
_NOT_RUN = Raised("NotRun", "")
TOO_LATE = Raised("TooLate", "")


class Watcher:
    """Notes each value that it is shown, with the number of the place that it comes from."""

    def __init__(self) -> None:
        self.events: list[tuple[int, Value]] = []
        self._convert = Converter(_MOST_NUMBERS)

    def __call__(self, place: int, value: Any = None) -> Any:
        if len(self.events) <= _MOST_EVENTS:
            self.events.append((place, self._convert(value) if _is_data(value) else None))
        return value

    def trace(self) -> Value:
        """The places and then the values, or None if there were too many to keep."""
        if len(self.events) > _MOST_EVENTS:
            return None
        places = np.array([place for place, _value in self.events], dtype=float)
        return places, *(value for _place, value in self.events)


def _is_data(value: Any) -> bool:
    """Copying an iterator would use it up."""
    if isinstance(value, list | tuple | dict):
        return all(map(_is_data, value.values() if isinstance(value, dict) else value))
    return isinstance(value, int | float) or hasattr(type(value), "tolist")


class _LineCounter:
    """Stops an edit that has made a loop endless, on any system and at the same place each time."""

    def __init__(self, most: float) -> None:
        self.count, self._most = 0, most

    def __call__(self, frame: FrameType, event: str, argument: object) -> Callable[..., Any] | None:
        self.count += event == "line"
        if self.count > self._most:
            raise TimeoutError
        return self if frame.f_code.co_filename == _LABEL else None


def run_variants(defined: dict[str, Any], module: dict[str, Any], task: Task) -> Report:
    """The first variant has every definition, and each other replaces some of those.

    Each scenario of each gives its marked values and then a trace. `module` is left as it was.
    """
    report, scope = Report("ran", task.file), {"np": np, **module}
    deadline = time.thread_time() + task.seconds / 4
    lines_left = _MOST_LINES
    most_lines, original = float("inf"), dict[str, Any]()
    marked = [sum(is_marked(name) for name, _source in each.steps) for each in _scripts(task)]
    for code in task.variants:
        counter = _LineCounter(most_lines)
        is_late = time.thread_time() > deadline
        outcomes: list[Outcome] = [TOO_LATE if is_late else _NOT_RUN] * (sum(marked) + len(marked))
        if lines_left > 0 and not is_late and _define(code, scope, task):
            names = {name: scope.get(name, value) for name, value in defined.items()}
            outcomes = _run(_scripts(task), step_scope(names, task.requires), scope, counter)
        report.results += [each if isinstance(each, Raised) else pack(each) for each in outcomes]
        lines_left -= counter.count
        if not original:
            has_crashed = any(isinstance(each, Raised) for each in outcomes)
            spare = _LINES_AFTER_A_CRASH if has_crashed else _SPARE_LINES
            most_lines, original = 10 * counter.count + spare * len(marked), dict(scope)
        scope.update(original)
    return report


def _scripts(task: Task) -> list[Script]:
    scripts: list[Script] = pickle.loads(task.scripts)
    return scripts


def _define(code: str, scope: dict[str, Any], task: Task) -> bool:
    try:
        source: str | ast.Module = code
        if task.one_entry:
            source = ast.Module(list(map(with_one_entry, ast.parse(code).body)), [])
        exec(compile(source, _LABEL, "exec", __future__.annotations.compiler_flag), scope)
    except Exception:
        return False
    return True


def _run(
    scripts: list[Script], steps: dict[str, Any], scope: dict[str, Any], counter: _LineCounter
) -> list[Outcome]:
    outcomes: list[Outcome] = []
    convert, before = Converter(_MOST_NUMBERS), sys.gettrace()
    for script in scripts:
        watcher = scope[WATCH] = Watcher()
        sys.settrace(counter)
        try:
            outcomes += run_script(script, steps, convert, _raised)
        finally:
            sys.settrace(before)
        outcomes.append(watcher.trace() if watcher.events else None)
    return outcomes


def _raised(error: BaseException) -> Raised:
    if not isinstance(error, Exception | SystemExit):
        raise error
    return Raised(type(error).__name__[:60], "")
