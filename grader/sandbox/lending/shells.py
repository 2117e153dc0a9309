"""A class of the other side is rebuilt as a shell, whose methods call across.

Its instances are ordinary objects with ordinary attributes, so they can be subclassed, copied and
updated in place as the real ones can.
"""

import abc
import sys
from functools import cached_property
from types import FunctionType, SimpleNamespace
from typing import Any

import numpy as np

from grader.sandbox.lending import tensors
from grader.sandbox.lending.kinds import Code

_COMMON = {
    each.__name__: each
    for each in (object, abc.ABC, SimpleNamespace, bool, int, float, str, list, dict, tuple, set)
} | {f"np.{each.__name__}": each for each in (np.float32, np.float64, np.int32, np.int64)}
# Python calls these by itself, while a message is being written or read.
_NEVER_ACROSS = {
    *("__new__", "__del__", "__hash__", "__getattribute__", "__set_name__"),
    *("__init_subclass__", "__class_getitem__", "__getstate__", "__setstate__", "__annotate__"),
}
_IMMUTABLE_TYPE = 1 << 8  # a flag of classes that are written in C
_WRAPPERS: dict[str, Any] = {"staticmethod": staticmethod, "classmethod": classmethod}


def common_name(cls: type) -> str | None:
    """Its name, if both sides have this class."""
    if (torch := tensors.library()) and getattr(torch.nn, cls.__name__, None) is cls:
        return f"nn.{cls.__name__}"
    return next((name for name, each in _COMMON.items() if each is cls), None)


def common_class(name: str) -> type:
    if not name.startswith("nn."):
        return _COMMON[name]
    found = getattr(tensors.library().nn, name.removeprefix("nn."))
    if not isinstance(found, type):
        raise ValueError("not a class")
    return found


def is_plain(cls: Any) -> bool:
    """Whether all that an instance holds is in its `__dict__`."""
    if cls.__new__ is not object.__new__ or cls.__flags__ & _IMMUTABLE_TYPE:
        return cls is SimpleNamespace
    return bool(cls.__dictoffset__) and not any(vars(c).get("__slots__") for c in cls.__mro__)


def is_from_a_library(cls: type) -> bool:
    """A reference's own classes are in no module that can be imported."""
    return getattr(sys.modules.get(cls.__module__), cls.__name__, None) is cls


def is_autograd_function(cls: type) -> bool:
    return bool(torch := tensors.library()) and issubclass(cls, torch.autograd.Function)


def described(cls: Any, encode: Code, only_public: bool) -> list[Any]:
    """Its name, its bases and its members."""
    if is_autograd_function(cls):
        return [cls.__name__, [], [["apply", "staticmethod", encode(lambda *x: cls.apply(*x))]]]
    members = []
    for name, member in vars(cls).items():
        is_special = name.startswith("__")
        if name in _NEVER_ACROSS or (only_public and name.startswith("_") and not is_special):
            continue
        if isinstance(member, staticmethod | classmethod):
            members.append([name, type(member).__name__, encode(member.__func__)])
        elif isinstance(member, property):
            members.append([name, "property", encode((member.fget, member.fset))])
        elif isinstance(member, cached_property):
            members.append([name, "property", encode((member.func, None))])
        elif isinstance(member, FunctionType) or (
            not is_special and isinstance(member, int | float | str | None)
        ):
            members.append([name, "", encode(member)])
    bases = [encode(base) for base in cls.__bases__ if is_plain(base)]
    return [cls.__name__, bases, members]


def shell(description: list[Any], decode: Code) -> type:
    name, bases, members = description
    body: dict[str, Any] = {"__hash__": object.__hash__}
    for member, wrapper, encoded in members:
        value = decode(encoded)
        if wrapper == "property":
            body[member] = property(*value)
        elif member not in _NEVER_ACROSS:
            body[member] = _WRAPPERS[wrapper](value) if wrapper else value
    return type(name, tuple(map(decode, bases)), body)
