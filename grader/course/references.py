"""A course's reference functions and classes, each file read when it is first needed."""

import __future__

import ast
import builtins
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from types import CodeType, SimpleNamespace
from typing import Any

import numpy as np

from grader.course.expressions import STANDARD, free_names, names_in
from grader.course.yamlfile import Node
from grader.errors import CourseError
from grader.sandbox.statements import Definition
from grader.textfiles import read_text
from grader.values import Array, Integers


class Reference:
    """One file under solutions/. Nothing in it runs until one of its names is wanted."""

    def __init__(self, path: Path, others: "References") -> None:
        self.path, self._others = path, others
        self.source = read_text(path)
        try:
            self.module = ast.parse(self.source)
        except SyntaxError as error:
            raise Node(path, error.lineno or 1, "").error(f"{error.msg}.") from error
        self.definitions = {n.name: n for n in self.module.body if isinstance(n, Definition)}

    def __getstate__(self) -> dict[str, Any]:
        """Another process runs the file for itself."""
        return {name: value for name, value in vars(self).items() if name != "namespace"}

    def definition(self, name: str) -> Definition:
        if name not in self.definitions:
            fix = "Name it after its file, or list what it holds under the exercise's 'defines'."
            raise Node(self.path, 1, "").error(f"No function here is called '{name}'.", fix)
        return self.definitions[name]

    @cached_property
    def namespace(self) -> dict[str, Any]:
        scope = {"np": np, "Array": Array, "Integers": Integers, **self.needed_by(self.module)}
        return self.run(self.compiled(self.module), scope)

    def needed_by(self, code: ast.Module) -> dict[str, Any]:
        """What course code may use with no import: other references, and the standard names."""
        scope: dict[str, Any] = {"__name__": self.path.stem}
        scope["__builtins__"] = {**vars(builtins), "__import__": self._import}
        read, bound = names_in(code)
        for name in read - vars(builtins).keys() - self.definitions.keys():
            if name in self._others:
                scope[name] = self._others.lazily(name, may_be_local=name in bound)
            elif name in STANDARD:
                scope[name] = STANDARD[name]
        return scope

    def compiled(self, code: ast.Module) -> CodeType:
        flags = __future__.annotations.compiler_flag
        ast.fix_missing_locations(code)
        compiled: CodeType = compile(code, str(self.path), "exec", flags)
        return compiled

    def run(self, code: CodeType, scope: dict[str, Any]) -> dict[str, Any]:
        try:
            exec(code, scope)
        except CourseError:
            raise
        except Exception as error:
            raise self.fault(error) from error
        return scope

    @cached_property
    def mentioned(self) -> dict[str, "Reference"]:
        """The other references that it uses, by the names that it uses."""
        names = set(free_names(self.module)) - vars(builtins).keys()
        for node in ast.walk(self.module):
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("solutions."):
                names |= {(node.module or "").rpartition(".")[2], *(a.name for a in node.names)}
        return {name: self._others.reference(name) for name in names if name in self._others}

    def line_of(self, error: BaseException) -> int | None:
        """The last line of this file that the error passed through."""
        import traceback

        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == str(self.path)]
        return lines[-1] if lines else None

    def fault(self, error: BaseException, doing: str = "") -> CourseError:
        where = Node(self.path, self.line_of(error) or 1, "")
        return where.error(f"The reference raised {type(error).__name__}: {error}.", doing)

    def copy(self) -> ast.Module:
        """A tree to edit. Parsing again is many times quicker than a deep copy."""
        return ast.parse(self.source)

    def _import(self, name: str, *arguments: Any) -> Any:
        if name.partition(".")[0] == "solutions":  # no such package is installed
            return SimpleNamespace(**self._others.reference(name.rpartition(".")[2]).namespace)
        return __import__(name, *arguments)


class References(Mapping[str, Callable[..., Any]]):
    """By name: what a file is named after, and whatever else an exercise `defines` in one."""

    def __init__(
        self,
        paths: Mapping[str, str],
        inherited: "References | None",
        asked: Callable[[], Mapping[str, str]] = dict,
    ) -> None:
        """`asked` gives each name that students write, with the id of its exercise."""
        self.paths, self._inherited, self._asked = paths, inherited, asked
        self._loaded: dict[str, Reference] = {}

    def __getstate__(self) -> dict[str, Any]:
        """With the files that have been read, for a process that can read none."""
        return vars(self) | {"_asked": dict(self._asked()).copy}

    def reference(self, name: str) -> Reference:
        if not self._has_own(name) and self._inherited is not None:
            return self._inherited.reference(name)
        path = self.paths[name if name in self.paths else self._asked()[name]]
        if path not in self._loaded:
            self._loaded[path] = Reference(Path(path), self)
        return self._loaded[path]

    def used_by(self, name: str) -> list[str]:
        """The names that its file takes from other references, however indirectly."""
        files = [self.reference(name)]
        names: list[str] = []
        for file in files:
            names += file.mentioned
            files += [each for each in file.mentioned.values() if each not in files]
        return names

    def exercise_for(self, name: str) -> str | None:
        """The id of the exercise in which students write this function or class."""
        below = self._inherited.exercise_for(name) if self._inherited else None
        return self._asked().get(name, below)

    def _has_own(self, name: str) -> bool:
        return name in self.paths or self._asked().get(name) in self.paths

    def lazily(self, name: str, may_be_local: bool) -> Callable[..., Any]:
        """Functions may use each other in a circle. A class is needed whole, to be subclassed."""
        if not may_be_local and isinstance(
            self.reference(name).definitions.get(name), ast.ClassDef
        ):
            return self[name]
        return lambda *arguments, **named: self[name](*arguments, **named)

    def __getitem__(self, name: str) -> Callable[..., Any]:
        reference = self.reference(name)
        found: Callable[..., Any] = reference.namespace[reference.definition(name).name]
        return found

    def __contains__(self, name: object) -> bool:
        return self._has_own(str(name)) or name in (self._inherited or ())

    def __iter__(self) -> Iterator[str]:
        return iter({*self.paths, *filter(self._has_own, self._asked()), *(self._inherited or ())})

    def __len__(self) -> int:
        return len(set(self))

    def __bool__(self) -> bool:
        return True
