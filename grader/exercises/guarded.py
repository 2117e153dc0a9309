"""An exercise's reference with a guard of any size, wherever a student might put one."""

import ast
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from grader.course.references import Reference
from grader.sandbox.statements import Definition

_HOOK = "__guard__"
_GUARDED_CALLS = {"log": "log", "log2": "log", "log10": "log", "sqrt": "root"}
_FORMS: dict[str, Callable[[Any, float], Any]] = {
    "added": lambda value, size: value + size,
    "floor": lambda value, size: np.maximum(value, size),
    "clipped": lambda value, size: np.clip(value, size, 1 - size),
}


class Guard(NamedTuple):
    role: str  # what it protects: a "log", a "root" or a "divisor"
    form: str
    sites: frozenset[int]


class GuardedReference(ast.NodeTransformer):
    """Each value that a guard could protect passes through a hook, which `namespace` sets."""

    def __init__(self, reference: Reference) -> None:
        self._roles: list[str] = []
        self._active: tuple[Guard, float] | None = None
        definitions = [each for each in reference.copy().body if isinstance(each, Definition)]
        code = reference.compiled(self.visit(ast.Module([*definitions], [])))
        self._namespace = reference.run(code, reference.namespace | {_HOOK: self._hook})

    def guards(self) -> list[Guard]:
        """At all the places of one role together, and then at each alone."""
        groups = [
            (role, frozenset(site for site, each in enumerate(self._roles) if each == role))
            for role in self._roles
        ]
        groups += [(role, frozenset([site])) for site, role in enumerate(self._roles)]
        return [
            Guard(role, form, sites)
            for role, sites in dict.fromkeys(groups)
            for form in _FORMS
            if form != "clipped" or role == "log"
        ]

    def namespace(self, guard: Guard, size: float) -> dict[str, Any]:
        """Good until the next call."""
        self._active = guard, size
        return self._namespace

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        name = ast.unparse(node.func).rpartition(".")[2]
        if name in _GUARDED_CALLS and node.args:
            node.args[0] = self._hooked(node.args[0], _GUARDED_CALLS[name])
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.BinOp:
        self.generic_visit(node)
        # No one guards a constant or a count.
        is_count = ast.unparse(node.right).startswith("len(") or isinstance(
            node.right, ast.Constant
        )
        if isinstance(node.op, ast.Div) and not is_count:
            node.right = self._hooked(node.right, "divisor")
        return node

    def _hooked(self, value: ast.expr, role: str) -> ast.Call:
        self._roles.append(role)
        site = ast.Constant(len(self._roles) - 1)
        return ast.Call(ast.Name(_HOOK, ast.Load()), [site, value], [])

    def _hook(self, site: int, value: Any) -> Any:
        if self._active is None or site not in self._active[0].sites:
            return value
        guard, size = self._active
        if hasattr(value, "clamp") and guard.form != "added":  # a tensor
            return value.clamp(size, 1 - size if guard.form == "clipped" else None)
        return _FORMS[guard.form](value, size)
