"""Reference functions, and the versions of them that mistakes describe."""

import __future__

import ast
import builtins
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from grader.course.expressions import STANDARD, names_in
from grader.course.yamlfile import Node
from grader.errors import CourseError, suggestion
from grader.textfiles import read_text
from grader.values import Array, Integers

Changes = Mapping[str, ast.expr]
_Setter = ast.Assign | ast.AnnAssign | ast.AugAssign | ast.Return | ast.For


class Reference:
    """The function that has its file's name."""

    def __init__(self, path: Path, others: "References") -> None:
        self.path, self.name, self._others = path, path.stem, others
        self.source = read_text(path)
        try:
            self.module = ast.parse(self.source)
        except SyntaxError as error:
            raise Node(path, error.lineno or 1, "").error(f"{error.msg}.") from error
        found = [
            n for n in self.module.body if isinstance(n, ast.FunctionDef) and n.name == self.name
        ]
        if not found:
            raise Node(path, 1, "").error(
                f"No function here is called '{self.name}'.", "Name it after its file."
            )
        self.definition = found[-1]
        self.parameters = [argument.arg for argument in self.definition.args.args]
        self._globals = self.run(self.module, {"np": np, "Array": Array, "Integers": Integers})
        self.function: Callable[..., Any] = self._globals[self.name]

    def run(self, module: ast.Module, names: Mapping[str, Any]) -> dict[str, Any]:
        """Execute course code, in which other reference functions need no import."""
        scope = {**names, "__name__": self.name}
        scope["__builtins__"] = {**vars(builtins), "__import__": self._import}
        for name in names_in(module)[0] - scope.keys() - vars(builtins).keys():
            if name in self._others:
                scope[name] = self._others.deferred(name)
            elif name in STANDARD:
                scope[name] = STANDARD[name]
        try:
            flags = __future__.annotations.compiler_flag
            exec(compile(module, str(self.path), "exec", flags), scope)
        except Exception as error:
            raise self.fault(error) from error
        return scope

    def fault(self, error: BaseException, doing: str = "") -> CourseError:
        import traceback

        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == str(self.path)]
        where = Node(self.path, lines[-1] if lines else self.definition.lineno, "")
        return where.error(f"The reference raised {type(error).__name__}: {error}.", doing)

    def copy(self) -> ast.FunctionDef:
        """A definition to edit. Parsing again is many times quicker than a deep copy."""
        definition = ast.parse(self.source).body[self.module.body.index(self.definition)]
        assert isinstance(definition, ast.FunctionDef)
        return definition

    def compiled(self, definition: ast.FunctionDef) -> Callable[..., Any]:
        module = ast.fix_missing_locations(ast.Module([definition], []))
        function: Callable[..., Any] = self.run(module, self._globals)[self.name]
        return function

    @cached_property
    def annotations(self) -> dict[str, str]:
        """Each parameter's type as it is written."""
        arguments = self.definition.args.args
        return {each.arg: ast.unparse(each.annotation) for each in arguments if each.annotation}

    @cached_property
    def read_names(self) -> set[str]:
        return names_in(self.definition)[0]

    @cached_property
    def _set_counts(self) -> dict[str, int]:
        return {name: len(lines) for name, lines in _setters(self.definition).items()}

    @cached_property
    def names(self) -> set[str]:
        return {*self._globals, *self.parameters, *self._set_counts} - {"return"}

    def target(self, key: str, node: Node) -> str:
        """`key` in the form `name@n`: the nth line that sets the name, or 0 for its first value."""
        name, _, nth = key.partition("@")
        setters = self._set_counts
        count = setters.get(name, 0)
        inherited = {*self.parameters, *(self.read_names - setters.keys())}
        if not count and name not in inherited:
            known = [*setters, *self.parameters]
            fix = suggestion(name, [*known, "say"], f"It has: {', '.join(dict.fromkeys(known))}.")
            raise node.error(f"The reference {self.name} has no step '{name}'.", fix)
        if not nth and count > 1:
            raise node.error(
                f"The reference sets '{name}' {count} times.", f"Say which, as in '{name}@{count}'."
            )
        if nth and nth not in map(str, range(name not in inherited, count + 1)):
            raise node.error(f"The reference sets '{name}' only {count} times.")
        return f"{name}@{nth or count}"

    def switchable(self, forms: Sequence[Changes]) -> Callable[..., Any]:
        """One function for every combination: `_on` holds the places of the forms to apply."""
        definition = self.copy()
        setters = _setters(definition)
        rewrites: dict[ast.AST, list[ast.stmt]] = {}
        first: list[ast.stmt] = []
        extra = {"_on": "()"}
        for place, changes in enumerate(forms):
            is_on = ast.parse(f"{place} in _on", mode="eval").body
            for target, value in changes.items():
                name, nth = target.split("@")
                change = (
                    ast.Return(value)
                    if name == "return"
                    else ast.Assign([ast.Name(name, ast.Store())], value)
                )
                setter = setters[name][int(nth) - 1] if int(nth) else None
                if setter is None:
                    first.append(ast.If(is_on, [change], []))
                    # Assigning makes a global's name local, so it needs a value when this is off.
                    extra |= {} if name in self.parameters else {name: name}
                elif isinstance(setter, ast.For):
                    setter.body.insert(0, ast.If(is_on, [change], []))
                elif isinstance(setter, ast.Assign) and not isinstance(setter.targets[0], ast.Name):
                    rewrites.setdefault(setter, [setter]).append(ast.If(is_on, [change], []))
                else:
                    rewrites[setter] = [ast.If(is_on, [change], rewrites.get(setter, [setter]))]

        class Rewriter(ast.NodeTransformer):
            def visit(self, node: ast.AST) -> Any:
                return rewrites.get(node) or self.generic_visit(node)

        Rewriter().visit(definition)
        definition.body[:0] = first
        for name, default in extra.items():
            definition.args.kwonlyargs.append(ast.arg(name))
            definition.args.kw_defaults.append(ast.parse(default, mode="eval").body)
        return self.compiled(definition)

    def final_values(self, arguments: list[Any]) -> dict[str, Any]:
        """The function's local names as they stand when it returns."""
        definition = self.copy()
        definition.body = [ast.Try(definition.body, [], [], ast.parse("return locals()").body)]
        with warnings.catch_warnings(action="ignore"):  # about a return in a finally block
            return dict(self.compiled(definition)(*arguments))

    def _import(self, name: str, *arguments: Any) -> Any:
        if name.partition(".")[0] == "solutions":  # no such package is installed
            stem = name.rpartition(".")[2]
            return SimpleNamespace(**self._others.reference(stem)._globals)
        return __import__(name, *arguments)


def _setters(definition: ast.FunctionDef) -> dict[str, list[_Setter]]:
    """For each local name and for `return`, the statements that set it, top to bottom."""
    found: dict[str, list[_Setter]] = {}
    statements = [node for node in ast.walk(definition) if isinstance(node, _Setter)]
    for statement in sorted(statements, key=lambda node: (node.lineno, node.col_offset)):
        if isinstance(statement, ast.Return):
            found.setdefault("return", []).append(statement)
            continue
        target = statement.targets[0] if isinstance(statement, ast.Assign) else statement.target
        for node in ast.walk(target):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                found.setdefault(node.id, []).append(statement)
    return found


class References(Mapping[str, Callable[..., Any]]):
    """A course's functions by name. Each file is read when it is first needed."""

    def __init__(self, paths: Mapping[str, str], inherited: "References | None") -> None:
        self.paths, self._inherited = paths, inherited
        self._loaded: dict[str, Reference] = {}

    def reference(self, name: str) -> Reference:
        if name not in self.paths and self._inherited is not None:
            return self._inherited.reference(name)
        if name not in self._loaded:
            self._loaded[name] = Reference(Path(self.paths[name]), self)
        return self._loaded[name]

    def deferred(self, name: str) -> Callable[..., Any]:
        return lambda *arguments, **named: self[name](*arguments, **named)

    def __getitem__(self, name: str) -> Callable[..., Any]:
        return self.reference(name).function

    def __contains__(self, name: object) -> bool:
        return name in self.paths or name in (self._inherited or ())

    def __iter__(self) -> Iterator[str]:
        return iter({*self.paths, *(self._inherited or ())})

    def __len__(self) -> int:
        return len(set(self))

    def __bool__(self) -> bool:
        return True
