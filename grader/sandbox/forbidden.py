"""Whether a function or class is one that an exercise forbids, whatever name the code gave it.

A rule is a dotted name, `loops`, `autodiff`, `any NAME` for what any library but NumPy calls so,
or `own NAME` for the student's work on another exercise. Nothing here imports a library: code
that holds one of its functions has imported it already.
"""

import builtins
import sys
from collections.abc import Iterator
from functools import partial
from types import ModuleType
from typing import Any

import numpy as np

from grader.sandbox.absent import Absent
from grader.sandbox.obstacles import is_optional
from grader.sandbox.watched_code import WATCH

LOOPS = "loops"
AUTODIFF = "autodiff"
ANY = "any "
OWN = "own "
_LOOPS_IN_DISGUISE = (
    *("map", "filter", "functools.reduce", "itertools.starmap", "itertools.accumulate"),
    *("numpy.vectorize", "numpy.frompyfunc", "numpy.fromiter"),
    *("numpy.apply_along_axis", "numpy.apply_over_axes"),
    *("torch.Tensor.apply_", "torch.Tensor.map_"),
)
_DIFFERENTIATORS = (  # as `_plain` writes them
    *("backward", "grad", "valueandgrad", "gradandvalue", "elementwisegrad", "gradienttape"),
    *("vjp", "jvp", "jacobian", "jacrev", "jacfwd", "hessian"),
)
_MOST_WRAPPERS = 10


def rule_against(value: Any, rules: tuple[str, ...]) -> str | None:
    for part in _parts(value, _MOST_WRAPPERS):
        for rule in rules:
            if _covers(rule, part):
                return rule
    return None


def _parts(value: Any, depth: int) -> Iterator[Any]:
    """The value, and all that calling it amounts to: what it wraps, belongs to or inherits."""
    yield value
    if not depth or type(value) is Absent:
        return
    if isinstance(value, type):
        yield from value.__mro__[1:]
        return
    yield from type(value).__mro__
    inner = [getattr(value, "__wrapped__", None)]
    if isinstance(value, partial):
        inner += [value.func, *filter(callable, value.args)]
    elif isinstance(value, np.vectorize):
        inner.append(value.pyfunc)
    owner = getattr(value, "__self__", None)
    if owner is not None and not isinstance(owner, ModuleType):
        inner += [getattr(type(owner), _name(value), None), owner]
    for each in inner:
        if each is not None:
            yield from _parts(each, depth - 1)


def _covers(rule: str, value: Any) -> bool:
    if rule == AUTODIFF:
        return not _library_names(value).isdisjoint(_DIFFERENTIATORS)
    if rule.startswith(ANY):
        return _plain(rule.removeprefix(ANY)) in _library_names(value)
    if type(value) is Absent:
        return _covers_path(rule, value._path)
    if rule == LOOPS:
        from_python = isinstance(value, np.ufunc) and _name(value).endswith("(vectorized)")
        return from_python or any(value is _loaded(name) for name in _LOOPS_IN_DISGUISE)
    if rule.startswith(OWN):
        is_named = getattr(value, "__qualname__", "") == rule.removeprefix(OWN)
        return is_named and not _is_installed(_home(value))
    target = _loaded(rule)
    if not isinstance(target, ModuleType):
        return value is target
    home = _home(value)
    if f"{home}.".startswith(f"{rule}."):
        return _is_installed(home)
    # A module may offer functions that are defined elsewhere in its library, or in C.
    is_related = library_of(home).lstrip("_") == library_of(rule) and not isinstance(value, type)
    return is_related and any(value is each for each in vars(target).values())


def _library_names(value: Any) -> set[str]:
    """What it is called, if it belongs to a library other than NumPy and Python's own."""
    if type(value) is Absent:
        return set(map(_plain, value._path.replace("()", "").split(".")[1:]))
    home = _home(value)
    # What the grader lends in place of the student's earlier work counts as their own.
    if library_of(home) == "grader" or not (is_optional(home) and _is_installed(home)):
        return set()
    prefix = f"{home.rpartition('.')[2].strip('_')}_"  # `torch.special.expit` is "special_expit"
    return {_plain(_name(value)), _plain(_name(value).removeprefix(prefix))}


def _covers_path(rule: str, path: str) -> bool:
    names = path.replace("()", "").split(".")
    parts = rule.split(".")
    is_method = "()" in path and len(parts) > 2 and (names[0], names[-1]) == (parts[0], parts[-1])
    return is_method or names[: len(parts)] == parts


def library_of(name: str) -> str:
    return name.partition(".")[0]


def _loaded(name: str) -> Any:
    """What the dotted name stands for, or None if nothing has imported it."""
    first, *rest = name.split(".")
    found = sys.modules[first] if _is_installed(first) else vars(builtins).get(first)
    for part in rest:
        # Asking a module for an attribute could make it import more.
        is_module = isinstance(found, ModuleType)
        found = vars(found).get(part) if is_module else getattr(found, part, None)
    return found


def _home(value: Any) -> str:
    """The module that defines it."""
    module = getattr(getattr(value, "__objclass__", value), "__module__", None)
    if isinstance(module, str) or not isinstance(value, np.ufunc):
        return module or ""
    name = _name(value)
    if vars(np).get(name) is value:
        return "numpy"
    installed = (each for each in list(sys.modules) if _is_installed(each))
    holders = (each for each in installed if vars(sys.modules[each]).get(name) is value)
    return max(holders, key=lambda each: each.count("."), default="")


def _is_installed(module: str) -> bool:
    """A student's modules have no location in a child, and hold the watch in their own process."""
    if WATCH in getattr(sys.modules.get(module), "__dict__", ()):
        return False
    spec = getattr(sys.modules.get(library_of(module)), "__spec__", None)
    return spec is not None and (spec.has_location or spec.origin in ("built-in", "frozen"))


def _name(value: Any) -> str:
    return str(getattr(value, "__name__", ""))


def _plain(name: str) -> str:
    """The same for `log_softmax`, `LogSoftmax` and `log_softmax_`."""
    return name.replace("_", "").casefold()
