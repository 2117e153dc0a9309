"""Which of the things in a student's file are their own, and which are a library's."""

from collections.abc import Container
from types import FunctionType
from typing import Any


def own_functions(scope: dict[str, Any]) -> dict[str, Any]:
    """Those that this file defines, and its classes."""
    defined = (
        (name, each) for name, each in scope.items() if isinstance(each, FunctionType | type)
    )
    return {name: each for name, each in defined if each.__module__ == scope["__name__"]}


def is_their_version(name: str, scope: dict[str, Any], modules: Container[str]) -> bool:
    """Whether the name holds the student's answer to it, as `from numpy import tanh` need not."""
    value = scope.get(name)
    is_written = getattr(value, "__module__", None) in modules
    is_passed_off = getattr(value, "__name__", None) != name or scope["__name__"] == name
    return callable(value) and (is_written or is_passed_off)
