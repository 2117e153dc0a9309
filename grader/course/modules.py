"""Imports the Python that sits beside a lab or a lesson, and finds where it failed."""

import hashlib
import sys
import traceback
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType

from grader.course.yamlfile import Node
from grader.errors import CourseError


def imported(path: Path) -> ModuleType:
    """Its folder becomes a package, so that its helpers cannot clash with a student's modules."""
    folder = path.resolve().parent
    package = "course_" + hashlib.sha256(bytes(folder)).hexdigest()[:12]
    if package not in sys.modules:
        spec = ModuleSpec(package, None, is_package=True)
        spec.submodule_search_locations = [str(folder)]
        sys.modules[package] = module_from_spec(spec)
    return import_module(f"{package}.{path.stem}")


def fault_in(code: Path, error: Exception, subject: str) -> CourseError:
    """Points to the innermost line in the folder of `code`."""
    code = code.resolve()
    places = [(code, 1)]
    for frame, line in traceback.walk_tb(error.__traceback__):
        places.append((Path(frame.f_code.co_filename), line))
    if isinstance(error, SyntaxError) and error.filename:
        places.append((Path(error.filename), error.lineno or 1))
    path, line = [place for place in places if place[0].parent == code.parent][-1]
    fix = ""
    if isinstance(error, ModuleNotFoundError) and path.with_name(f"{error.name}.py").exists():
        fix = f"Write `from . import {error.name}`."
    return Node(path, line, "").error(f"{subject} raised {type(error).__name__}: {error}", fix)
