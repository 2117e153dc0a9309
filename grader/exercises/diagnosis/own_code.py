"""The definitions that a student's answer is made of, and the numbers that are written in them."""

import ast
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from grader.exercises.diagnosis.crash_site import last_name
from grader.exercises.diagnosis.crashes import where
from grader.sandbox.protocol import Place, Sources
from grader.submission.source import Definition, definition_of

_MOST_DEFINITIONS = 12


class Literal(NamedTuple):
    value: int | float
    place: str  # as a student reads it


class OwnCode:
    def __init__(self, names: tuple[str, ...], file: str, sources: Sources) -> None:
        self._names, self._file, self._sources = names, file, sources

    @cached_property
    def asked(self) -> list[Definition]:
        return list(filter(None, map(self.find, self._names)))

    @cached_property
    def used(self) -> list[Definition]:
        """Those asked for, and then the helpers that they call."""
        found, known = list(self.asked), set(self._names)
        for definition in found:
            calls = (each for each in ast.walk(definition.tree) if isinstance(each, ast.Call))
            for name in (call.func.id for call in calls if isinstance(call.func, ast.Name)):
                if name not in known and len(found) < _MOST_DEFINITIONS:
                    known.add(name)
                    found += filter(None, [self.find(name)])
        return found

    def find(self, name: str) -> Definition | None:
        """In the file that was run, or else in another that this one imports it from."""
        text = "\n".join(cell.text for cell in self._sources.get(self._file, ()))
        stems = {file: file.rpartition("/")[2].removesuffix(".py") for file in self._sources}
        imported = [file for file, stem in stems.items() if f"from {stem} import" in text]
        definitions = (definition_of(name, file, self._sources) for file in [self._file, *imported])
        return next(filter(None, definitions), None)

    def nodes(self) -> Iterator[tuple[ast.AST, Definition]]:
        return ((node, each) for each in self.used for node in ast.walk(each.tree))

    def literal(self, node: ast.AST, definition: Definition) -> Literal | None:
        """The number, if the node is one or is a name that is only ever set to one."""
        if isinstance(node, ast.Name):
            inside = list(ast.walk(definition.tree))
            stores = [n for n in inside if last_name(n) == node.id and _is_store(n)]
            is_parameter = any(isinstance(n, ast.arg) and n.arg == node.id for n in inside)
            settings = [n for n in inside if isinstance(n, ast.Assign) and n.targets[0] in stores]
            if is_parameter or len(stores) != 1 or not settings:
                return None
            node = settings[0].value
        if isinstance(node, ast.Constant) and type(node.value) in (int, float):
            assert isinstance(node.value, int | float)
            return Literal(node.value, place_of(node, definition))
        return None


def place_of(node: ast.expr | ast.stmt, definition: Definition) -> str:
    return where(Place(definition.file, definition.cell, node.lineno))


def _is_store(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
