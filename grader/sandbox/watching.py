"""Watches what code calls, and where it loops, while an exercise's steps run.

Only what really runs counts, no alias hides it, and what a library does inside itself is not seen.
"""

import ast
import builtins
import re
import sys
import traceback
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from types import BuiltinMethodType, MethodType, ModuleType
from typing import Any, NamedTuple, TypeVar

from grader.sandbox.forbidden import LOOPS, OWN, library_of, rule_against
from grader.sandbox.obstacles import is_optional
from grader.sandbox.protocol import Task
from grader.sandbox.watched_code import watched

T = TypeVar("T")
_ONE_IMPORT = re.compile(r"\s*(?:from (\w+)[\w.]* import [^;]*|import (\w+)[\w. ]*)")
_ONLY_DRAWS = {"matplotlib"}  # nearly all work imports it, and it solves no exercise
_MOST_REMEMBERED = 1000


class Forbidden(BaseException):
    """Ends the step, since nothing that follows can earn a mark."""


class Use(NamedTuple):
    rule: str
    lines: list[tuple[str, int]]  # each caller's file and line, the innermost first


class Watch:
    """It objects to nothing until it is started, so a file's own experiments are free."""

    def __init__(self) -> None:
        self.is_needed = False
        self.start((), (), ())

    def prepare(self, task: Task, text: str) -> None:
        """Before the work's files, which hold this `text`, are run for this task."""
        self.start((), (), ())
        self.is_needed = bool(task.forbid and (task.requires or _could_break(task.forbid, text)))

    def rewritten(self, statement: ast.stmt) -> ast.stmt:
        return watched(statement) if self.is_needed else statement

    def start(
        self, rules: tuple[str, ...], names: Collection[str], others: Collection[str]
    ) -> None:
        """`names` are the exercise's own functions and classes; `others`, the rest in its steps."""
        self._rules, self._names, self._others = rules, set(names), set(others)
        self._allowed: dict[object, object] = {}  # each value is kept, so that its id is not reused
        self.first: Use | None = None

    def using(self, value: T) -> T:
        if self._rules and callable(value) and (key := _key(value)) not in self._allowed:
            if rule := self.rule_against(value):
                self._object(rule)
                return value
            if len(self._allowed) > _MOST_REMEMBERED:
                self._allowed.clear()
            self._allowed[key] = value
        return value

    def looping(self, value: T) -> T:
        if LOOPS in self._rules:
            self._object(LOOPS)
        return value

    def rule_against(self, value: object) -> str | None:
        with suppress(Exception):  # an object may answer a look at its attributes in any way
            return rule_against(value, self._rules)
        return None

    def _object(self, rule: str) -> None:
        stack = list(traceback.walk_stack(sys._getframe(2)))
        callers = {each.f_code.co_qualname.partition(".")[0] for each, _line in stack}
        if callers & self._others and not callers & self._names:
            return  # a step has called the work on another exercise, which has its own rules
        self.first = self.first or Use(rule, [(f.f_code.co_filename, line) for f, line in stack])
        raise Forbidden


def _key(value: Any) -> object:
    """A method is a new object each time that it is looked up."""
    if type(value) is MethodType:
        return id(value.__self__), value.__func__
    if type(value) is BuiltinMethodType:
        owner = value.__self__
        if not (owner is None or isinstance(owner, ModuleType) or callable(owner)):
            return type(owner), value.__name__
    return id(value)


def _could_break(rules: Collection[str], text: str) -> bool:
    """Most work imports only NumPy, and then a rule against other libraries needs no watching."""
    for rule in rules:
        if rule == LOOPS or not is_optional(rule) or library_of(rule) in vars(builtins):
            return True
        if rule.startswith(OWN) and rule.removeprefix(OWN) in text:
            return True
    harmless = _ONLY_DRAWS - set(map(library_of, rules))
    return bool(_libraries_in(text) - harmless)


@cache
def _libraries_in(text: str) -> set[str]:
    """Those besides NumPy that it imports. A line that is not plain counts as one of no name."""
    imports = (_ONE_IMPORT.fullmatch(line) for line in text.splitlines() if "import" in line)
    names = {found[1] or found[2] if found else "" for found in imports}
    return {name for name in names if not name or is_optional(name)}
