"""Stand-ins for libraries that are not installed, to show what code would have called."""

import builtins
import re
from collections.abc import Collection, Iterable
from types import ModuleType
from typing import Any, cast

from grader.sandbox.protocol import Raised, Report

# Any other missing module may be a file of the student's own that was not handed in.
WELL_KNOWN = (
    *("scipy", "sklearn", "pandas", "torch", "torchvision", "tensorflow", "keras"),
    *("jax", "flax", "optax", "autograd", "mxnet", "paddle", "numdifftools"),
)


class Absent:
    """A module, or anything that is reached from one."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __getattr__(self, name: str) -> "Absent":
        if name.startswith("__"):
            raise AttributeError(name)
        return Absent(f"{self._path}.{name}")

    def __call__(self, *arguments: Any, **named: Any) -> "Absent":
        return Absent(f"{self._path}()")


def to_stand_in_for(rules: Collection[str], report: Report) -> set[str]:
    """The libraries that the rules may cover, if the lack of one has stopped the code."""
    libraries = {*WELL_KNOWN, *(rule.partition(".")[0] for rule in rules)} if rules else set()
    for error in report.results if report.state == "ran" else report.file_errors:
        if isinstance(error, Raised) and error.obstacle and error.obstacle.name in libraries:
            return libraries
    return set()


def absent_module(
    name: str, names: Any, scope: Collection[str], texts: Iterable[str]
) -> ModuleType:
    """What `__import__` would return. A `*` brings in each word that has no meaning yet."""
    module = Absent(name if names else name.partition(".")[0])
    words = set(re.findall(r"\b[A-Za-z]\w*", " ".join(texts)))
    vars(module)["__all__"] = sorted(words.difference(scope, vars(builtins)))
    return cast("ModuleType", module)
