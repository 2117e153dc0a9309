"""The kinds of question. Each module here is found by itself, so there is no list to edit."""

import operator
import pkgutil
from functools import cache, reduce
from importlib import import_module
from typing import Any

from grader.quizzes.base import Blank, Step


@cache
def step_kinds() -> dict[str, type[Step]]:
    """By the YAML key that selects each."""
    found: dict[str, type[Step]] = {}
    for kind in _subclasses(Step):
        if "yaml_key" in vars(kind) and found.setdefault(kind.yaml_key, kind) is not kind:
            raise TypeError(f"{found[kind.yaml_key]} and {kind} have the same yaml_key.")
    return dict(sorted(found.items()))


def any_blank() -> Any:
    """The union of every kind's blank, with which msgspec reads a stored one back."""
    return reduce(operator.or_, _subclasses(Blank))


def _subclasses(base: type[Any]) -> list[Any]:
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    found = base.__subclasses__()
    for each in found:  # the list grows, so that subclasses of subclasses are found too
        found.extend(each.__subclasses__())
    return found
