"""Finds the top-level statements that a function depends on, so that the rest need not run."""

import ast
import builtins
import sys
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from grader.sandbox.statements import RUN_FILE, Broken, is_stub

_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
# `from numpy import *` replaces some of Python's own names, such as `sum`.
_NEVER_IMPORTED = vars(builtins).keys() - vars(np).keys()


class Statement:
    """One top-level statement, and the file's names that it touches."""

    def __init__(self, cell: int, node: ast.stmt | Broken) -> None:
        self.cell, self.node = cell, node

    @cached_property
    def _nodes(self) -> list[ast.AST]:
        """Those that run with the statement itself, as a function's body does not."""
        found: list[ast.AST] = [] if isinstance(self.node, Broken) else [self.node]
        for node in found:
            if not isinstance(node, _SCOPES + _COMPREHENSIONS):
                found += ast.iter_child_nodes(node)
        return found

    @cached_property
    def binds(self) -> set[str]:
        if isinstance(self.node, Broken):
            return {self.node.defines} if self.node.defines else set()
        return set(_bound(self._nodes))

    @cached_property
    def defines(self) -> set[str]:
        """The names that it binds by `def` or `class`."""
        return set(_bound(node for node in self._nodes if isinstance(node, _SCOPES)))

    @cached_property
    def imports(self) -> set[str]:
        return set(_bound(node for node in self._nodes if isinstance(node, ast.alias)))

    @cached_property
    def stores_into(self) -> set[str]:
        """As in `table[0] = 1`."""
        targets = (node for node in self._nodes if isinstance(node, ast.Attribute | ast.Subscript))
        return {_root(node) for node in targets if not isinstance(node.ctx, ast.Load)}

    @cached_property
    def commands(self) -> set[str]:
        """The objects whose methods it calls only for their effect, as in `table.append(1)`."""
        values = (node.value for node in self._nodes if isinstance(node, ast.Expr))
        calls = (value.func for value in values if isinstance(value, ast.Call))
        return {_root(call) for call in calls if isinstance(call, ast.Attribute)}

    @cached_property
    def binds_unseen(self) -> bool:
        """Whether it brings in names that it does not spell out."""
        return any(
            (isinstance(node, ast.alias) and node.name == "*")
            or (isinstance(node, ast.Name) and node.id == RUN_FILE)
            for node in self._nodes
        )

    @cached_property
    def reads(self) -> set[str]:
        """Those that it reads now or, if it defines a function, when that is called."""
        return set() if isinstance(self.node, Broken) else _free_names(self.node)

    @property
    def makes_data(self) -> bool:
        """Whether it makes an object that any other statement could change unseen."""
        if isinstance(self.node, ast.Assign | ast.AnnAssign):
            return not isinstance(self.node.value, ast.Constant | ast.Lambda)
        return not (self.imports or isinstance(self.node, ast.FunctionDef | Broken))

    @property
    def sets_globals(self) -> set[str]:
        return set() if isinstance(self.node, Broken) else _declared_global(ast.walk(self.node))


class Selection(NamedTuple):
    needed: list[Statement]
    left_out: list[Statement]
    names: set[str]

    def may_miss_something(self) -> bool:
        """Whether running the whole file could plausibly make the function act otherwise."""
        has_data = any(each.makes_data for each in self.needed)
        return any(
            (has_data and not isinstance(each.node, ast.FunctionDef) and not each.imports)
            or self.names & (each.binds | each.stores_into | each.commands | each.sets_globals)
            for each in self.left_out
        )


def select(statements: list[Statement], names: Collection[str], until: int) -> Selection:
    """What the names depend on among the first `until` statements, or the fewest that will do."""
    wanted, seen = set(names), set[Statement]()
    first_binding: dict[str, int] = {}
    for place, statement in enumerate(statements):
        for name in statement.binds:
            first_binding.setdefault(name, place)
    imported = {name for statement in statements for name in statement.imports}
    while True:
        until = max([until, *(first_binding.get(name, 0) + 1 for name in wanted)])
        has_unbound = bool(wanted - first_binding.keys() - _NEVER_IMPORTED)
        found = {
            each
            for each in statements[:until]
            if wanted & (each.binds | each.stores_into | (each.commands - imported))
            or (has_unbound and each.binds_unseen)
        }
        if found <= seen:
            break
        for statement in found - seen:
            wanted |= statement.reads
        seen |= found
    # A statement that is not Python runs nothing, and the student should hear of it.
    seen |= {each for each in statements if isinstance(each.node, Broken)}
    needed = [each for each in statements if each in seen]
    return Selection(needed, [each for each in statements if each not in seen], wanted)


def finished_at(statements: list[Statement], name: str) -> int:
    """How many statements it takes to finish the function: to its last `def`, or a wrapper."""
    place = 0
    for count, statement in enumerate(statements, start=1):
        if name in statement.binds and (not place or redefines(statement, name)):
            place = count
    return place or len(statements)


def redefines(statement: Statement, name: str) -> bool:
    """Whether this is more work on the function, and not another use of its name."""
    node = statement.node
    if isinstance(node, ast.Assign | ast.AnnAssign):
        return isinstance(node.value, ast.Lambda) or name in statement.reads
    return name in statement.defines and not is_stub(node)


def is_instant(statement: Statement) -> bool:
    """Whether it surely ends at once: a definition, a constant or a library already loaded."""
    node = statement.node
    if isinstance(node, ast.Import):
        return node.names[0].name in sys.modules
    if isinstance(node, ast.ImportFrom):
        return node.module in sys.modules
    if isinstance(node, ast.FunctionDef):
        return not node.decorator_list
    return isinstance(getattr(node, "value", None), ast.Constant)


def _bound(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            yield node.id
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.alias) and node.name != "*":
            yield (node.asname or node.name).partition(".")[0]


def _free_names(node: ast.AST) -> set[str]:
    """The names that it reads from the file, and not from a function's own variables."""
    if isinstance(node, (ast.FunctionDef, ast.Lambda, *_COMPREHENSIONS)):
        inside = list(ast.walk(node))[1:]
        local = set(_bound(inside)) - _declared_global(inside)
        # Defaults are read outside the function, as in `def f(x, eps=eps)`.
        defaults = ast.walk(node.args) if isinstance(node, ast.FunctionDef | ast.Lambda) else ()
        return (_names_read(inside) - local) | _names_read(defaults)
    return _names_read([node]).union(*map(_free_names, ast.iter_child_nodes(node)))


def _names_read(nodes: Iterable[ast.AST]) -> set[str]:
    return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}


def _declared_global(nodes: Iterable[ast.AST]) -> set[str]:
    return {name for node in nodes if isinstance(node, ast.Global) for name in node.names}


def _root(node: ast.expr) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""
