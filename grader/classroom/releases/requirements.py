"""The packages that a release needs beyond the grader's own, as a requirements.txt."""

import ast
import sys
from collections.abc import Iterable
from importlib.metadata import packages_distributions
from pathlib import Path

from grader.course.problem import Problem
from grader.engine.record import Record
from grader.exercises.spec import Exercise

REQUIREMENTS_NAME = "requirements.txt"
_ALWAYS_THERE = {*sys.stdlib_module_names, "grader", "solutions", "numpy"}


def for_students(problems: Iterable[Problem]) -> list[str]:
    exercises = (each for each in problems if isinstance(each, Exercise))
    return _packages({name for each in exercises for name in each.stated.requires})


def for_grading(problems: list[Problem], record: Record) -> list[str]:
    """With what the instructor's references import, which students may do without."""
    imported = {
        library
        for problem in problems
        for name, text in record.own_files.get(problem.id, {}).items()
        if name.endswith(".py")
        for library in _imported_by(text)
    }
    return sorted({*for_students(problems), *_packages(imported)})


def write_requirements(folder: Path, packages: list[str]) -> None:
    """With none, there is no file."""
    path = folder / REQUIREMENTS_NAME
    if packages:
        path.write_text("".join(f"{each}\n" for each in packages), "utf-8")
    else:
        path.unlink(missing_ok=True)


def _imported_by(source: str) -> list[str]:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except SyntaxError:  # a file that is among the sources only because a text has its name
        return []
    names = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module]
    return [name.partition(".")[0] for name in names]


def _packages(libraries: set[str]) -> list[str]:
    """By the names that they are installed under here, which are those that pip knows."""
    wanted = libraries - _ALWAYS_THERE
    installed = packages_distributions() if wanted else {}
    return sorted({installed[name][0] for name in wanted if name in installed})
