"""Finds a function in a student's source, without running it."""

import ast
import warnings
from typing import NamedTuple

from grader.runner import statements
from grader.runner.protocol import Sources

_MOST_CHARACTERS = 50_000  # this parses in the grader's own process


class Definition(NamedTuple):
    file: str
    cell: int
    tree: ast.FunctionDef
    helpers: list[ast.FunctionDef]  # the other functions beside it


def definition_of(function: str, file: str, sources: Sources) -> Definition | None:
    for cell in reversed(sources.get(file, ())):
        if f"def {function}" not in cell.text or len(cell.text) > _MOST_CHARACTERS:
            continue
        try:
            with warnings.catch_warnings(action="ignore"):
                body = ast.parse(cell.text).body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None
        if not isinstance(tree := statements.definition(body, function), ast.FunctionDef):
            return None
        helpers = [each for each in body if isinstance(each, ast.FunctionDef) and each is not tree]
        return Definition(file, cell.number, tree, helpers)
    return None


def is_untouched(function: str, file: str, sources: Sources) -> bool:
    """Whether the file is plainly still the starter. A child looks into any other."""
    cells = sources[file]
    if len(cells) != 1 or "NotImplementedError" not in cells[0].text:
        return False
    definition = definition_of(function, file, sources)
    return definition is not None and statements.is_stub(definition.tree)


def is_written(function: str, file: str, sources: Sources) -> bool:
    """Whether the file plainly holds work on the function."""
    definition = definition_of(function, file, sources)
    return definition is not None and not statements.is_stub(definition.tree)
