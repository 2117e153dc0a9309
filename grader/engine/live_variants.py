"""Runs edited versions of code that is defined in the student's process, and leaves it alone."""

import copy
import linecache
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

import numpy as np
from msgspec.structs import replace

from grader.engine.live_code import functions_of
from grader.engine.live_watch import has_its_source
from grader.sandbox.protocol import Report, Task
from grader.sandbox.statements import Definition, split
from grader.sandbox.variants import run_variants


def is_as_written(function: Callable[..., Any], names: Collection[str]) -> bool:
    """Whether its file or cell still holds the code that runs, for it and for these `names`.

    A line would mean nothing after the file was edited, or a helper was redefined in another cell.
    """
    own = next(iter(functions_of(function)), None)
    name = getattr(function, "__name__", "")
    if own is None or name not in names or own.__globals__.get(name) is not function:
        return False
    path = own.__code__.co_filename
    written = split("".join(linecache.getlines(path)))
    used = {name} | {s.name for s in written if isinstance(s, Definition) and s.name in names}
    codes = [f.__code__ for each in used for f in functions_of(own.__globals__.get(each))]
    return all(code.co_filename == path and has_its_source(code) for code in codes)


def run_live_variants(defined: dict[str, Any], path: str, task: Task) -> Report:
    """Code that changes a global list or array gets a copy, since it is run hundreds of times."""
    functions = (each for item in defined.values() for each in functions_of(item))
    scope = dict(next(f.__globals__ for f in functions if f.__code__.co_filename == path))
    for name in scope.keys() & re.findall(r"\w+", task.variants[0]):
        if isinstance(scope[name], list | dict | set | np.ndarray | np.random.Generator):
            with suppress(TypeError):  # it holds something that cannot be copied
                scope[name] = copy.deepcopy(scope[name])
    # Live code is never rewritten for an array of one entry, so neither are its versions.
    return run_variants(defined, scope, replace(task, one_entry=False))
