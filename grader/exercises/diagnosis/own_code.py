"""The definitions that a student's answer is made of, and the numbers that are written in them."""

import ast
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from msgspec.structs import replace

from grader.exercises.diagnosis.crashes import where
from grader.exercises.diagnosis.syntax import last_name, names_stored, values_set_once
from grader.exercises.scenarios import Scenario
from grader.results import Finding
from grader.sandbox.protocol import Place, Sources
from grader.submission.source import Definition, definition_of

_MOST_DEFINITIONS = 12
_COPIES = re.compile(r"\b(zeros|ones|zeros_like|ones_like|copy|array|asarray|float|print)$")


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

    @cached_property
    def functions(self) -> dict[str, ast.FunctionDef]:
        """Methods and inner functions too."""
        return {node.name: node for node, _in in self.nodes() if isinstance(node, ast.FunctionDef)}

    @cached_property
    def only_returns(self) -> bool:
        """Whether it works nothing out, as with `return x` or `return np.ones_like(x)`."""
        work = ast.BinOp | ast.Compare | ast.Subscript | ast.AugAssign | ast.If | ast.IfExp
        nodes = [node for node, _in in self.nodes()]
        calls = (node for node in nodes if isinstance(node, ast.Call))
        only_copies = all(_COPIES.search(ast.unparse(call.func)) for call in calls)
        return bool(nodes) and only_copies and not any(isinstance(node, work) for node in nodes)

    @cached_property
    def _set_once(self) -> dict[ast.AST, dict[str, ast.expr]]:
        return {each.tree: values_set_once(each.tree) for each in self.used}

    def find(self, name: str) -> Definition | None:
        """In the file that was run, or else in another that this one imports it from."""
        text = "\n".join(cell.text for cell in self._sources.get(self._file, ()))
        stems = {file: file.rpartition("/")[2].removesuffix(".py") for file in self._sources}
        imported = [file for file, stem in stems.items() if f"from {stem} import" in text]
        definitions = (definition_of(name, file, self._sources) for file in [self._file, *imported])
        return next(filter(None, definitions), None)

    def nodes(self) -> Iterator[tuple[ast.AST, Definition]]:
        return ((node, each) for each in self.used for node in ast.walk(each.tree))

    def mentions(self, *words: str) -> bool:
        """Whether it has a variable, a function or a method of one of these names."""
        return any(last_name(node) in words for node, _in in self.nodes())

    def has_operator(self, kind: type[ast.operator]) -> bool:
        return any(isinstance(getattr(node, "op", None), kind) for node, _in in self.nodes())

    def literal(self, node: ast.AST, definition: Definition) -> Literal | None:
        """The number, if the node is one or is a name that is only ever set to one."""
        node = self._resolved(node, definition)
        if isinstance(node, ast.Constant) and type(node.value) in (int, float):
            assert isinstance(node.value, int | float)
            return Literal(node.value, place_of(node, definition))
        return None

    def is_unread_constant(self, node: ast.AST, definition: Definition) -> bool:
        """Whether it is fixed but is no `literal`, as `1 / 700` or a global is."""
        node = self._resolved(node, definition)
        own = {each.id for each in names_stored(definition.tree)}
        own |= {each.arg for each in ast.walk(definition.tree) if isinstance(each, ast.arg)}
        names = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
        return not isinstance(node, ast.Constant) and names.isdisjoint(own)

    def _resolved(self, node: ast.AST, definition: Definition) -> ast.AST:
        """A name that is set only once stands for its value."""
        if isinstance(node, ast.Name):
            return self._set_once[definition.tree].get(node.id, node)
        return node


def place_of(node: ast.expr | ast.stmt, definition: Definition) -> str:
    return where(Place(definition.file, definition.cell, node.lineno))


def placed(place: str, finding: Finding) -> Finding:
    """For a remark that was read off the source."""
    return replace(finding, say=f"{place}: {finding.say}")


def arguments_by_own_names(tree: ast.AST | None, scenario: Scenario) -> dict[str, Any]:
    """Nothing, unless this is the function that the scenario calls."""
    if not (isinstance(tree, ast.FunctionDef) and tree.name == scenario.function):
        return {}
    names = (each.arg for each in tree.args.args)
    return dict(zip(names, scenario.arguments.values(), strict=False))
