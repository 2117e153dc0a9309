"""A submission's files as importable modules, run from memory one statement at a time."""

import __future__

import ast
import builtins
import importlib.abc
import importlib.util
import posixpath
import sys
import traceback
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from grader.runner import statements
from grader.runner.protocol import Job, Place, Progress, Raised

_MOST_ERRORS = 20


class Modules(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(
        self, job: Job, tell: Callable[[Progress], None], watch: Callable[[str], None]
    ) -> None:
        self._job, self._tell, self._watch = job, tell, watch
        self._parsed: dict[str, list[tuple[int, ast.stmt | statements.Broken]]] = {}
        self._places: dict[str, tuple[str, int]] = {}
        self._imported: list[str] = []
        self._entry: tuple[str, ModuleType] | None = None
        self._folder = ""
        self._doing = Progress("call")
        self._builtins = {**vars(builtins), "__import__": self._import, "display": print}
        self.errors: list[tuple[str | None, Raised]] = []  # each with the name it failed to define
        self.functions: dict[str, Any] = {}

    def definition(self, file: str, name: str) -> ast.FunctionDef | statements.Broken | None:
        return statements.definition((each for _cell, each in self._statements(file)), name)

    def enter(self, file: str) -> ModuleType:
        """Run the file. Another file's modules are dropped first, with any state in them."""
        if self._entry is None or self._entry[0] != file:
            for name in self._imported:
                sys.modules.pop(name, None)
            self._imported, self.errors, self.functions = [], [], {}
            self._folder = posixpath.dirname(file)
            stem = posixpath.splitext(posixpath.basename(file))[0]
            name = stem if self._find(stem) == file and stem not in sys.modules else "submission"
            module = sys.modules[name] = importlib.util.module_from_spec(self._spec(name, file))
            self._entry = file, module
            self.exec_module(module)
        return self._entry[1]

    def raised(self, error: BaseException, otherwise: Place | None = None) -> Raised:
        place = otherwise
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename in self._places:
                place = Place(*self._places[frame.f_code.co_filename], line or 0)
        return Raised.of(error, place)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        file = self._find(name)
        return None if file is None else self._spec(name, file)

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        file = module.__spec__.origin or ""
        self._imported.append(module.__name__)
        vars(module).update(__builtins__=self._builtins, __file__=file)
        if file not in self._job.program.sources:
            return
        outer = self._doing
        for cell, statement in self._statements(file):
            if isinstance(statement, statements.Broken):
                place = Place(file, cell, statement.line)
                self._note(statement.defines, Raised("SyntaxError", statement.error.msg, place))
            else:
                self._run(statement, Place(file, cell, statement.lineno), module)
        self._announce(outer)

    def _run(self, statement: ast.stmt, place: Place, module: ModuleType) -> None:
        if place in self._job.skipped or (
            self._job.definitions_only and not statements.only_defines(statement)
        ):
            return
        name = statement.name if isinstance(statement, ast.FunctionDef) else None
        if name and statements.is_stub(statement) and callable(vars(module).get(name)):
            return  # a starter left below the finished function
        is_docstring = isinstance(getattr(statement, "value", None), ast.Constant)
        if not (name or is_docstring or _imports_nothing_new(statement)):
            self._announce(Progress("top level", place))
        label = f"<{place.file}:{place.cell}>"
        self._places[label] = place.file, place.cell
        try:
            tree = ast.Module([statement], [])
            exec(compile(tree, label, "exec", __future__.annotations.compiler_flag), vars(module))
        except SyntaxError as error:
            place = Place(place.file, place.cell, error.lineno or place.line)
            self._note(name, Raised("SyntaxError", error.msg, place))
        except BaseException as error:
            self._note(name, self.raised(error, place))
        if self._entry and module is self._entry[1]:
            # Remembered now, because a demonstration may go on to `softmax = softmax(z)`.
            for task in self._job.tasks:
                if callable(function := vars(module).get(task.function)):
                    self.functions[task.function] = function

    def _announce(self, progress: Progress) -> None:
        if progress != self._doing:
            self._doing = progress
            self._tell(progress)

    def _note(self, name: str | None, error: Raised) -> None:
        if name or len(self.errors) < _MOST_ERRORS:
            self.errors.append((name, error))

    def _statements(self, file: str) -> list[tuple[int, ast.stmt | statements.Broken]]:
        if file not in self._parsed:
            self._parsed[file] = [
                (cell.number, statement)
                for cell in self._job.program.sources[file]
                for statement in statements.split(cell.text)
            ]
        return self._parsed[file]

    def _spec(self, name: str, file: str) -> ModuleSpec:
        is_package = file.endswith(("/", "/__init__.py"))
        return ModuleSpec(name, self, origin=file, is_package=is_package)

    def _find(self, name: str) -> str | None:
        """The file or folder that `import name` means, beside the entry file or above it."""
        if (top := name.partition(".")[0]) == "numpy" or top in sys.stdlib_module_names:
            return None
        for folder in (self._folder, posixpath.dirname(self._folder)):
            path = posixpath.join(folder, name.replace(".", "/"))
            for file in (f"{path}/__init__.py", f"{path}.py"):
                if file in self._job.program.sources:
                    return file
            if aliased := self._job.program.aliases.get(f"{path}.py".casefold()):
                return aliased
            if any(file.startswith(f"{path}/") for file in self._job.program.sources):
                return f"{path}/"
        return None

    def _import(
        self, name: str, scope: Any = None, local: Any = None, names: Any = (), level: int = 0
    ) -> ModuleType:
        if level and not (scope or {}).get("__package__"):  # `from . import x` in a flat folder
            level = 0
            if not name:
                siblings = ModuleType("siblings")
                vars(siblings).update({each: importlib.import_module(each) for each in names})
                return siblings
        outer = self._doing
        if name not in sys.modules:  # a large library may take longer than the function may
            self._announce(Progress("import", outer.place))
        try:
            module = __import__(name, scope, local, names, level)
        finally:
            self._announce(outer)
        for imported in (name, *(f"{name}.{each}" for each in names or ())):
            if imported in sys.modules and imported not in self._imported:
                self._watch(imported)
        return module


def _imports_nothing_new(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Import):
        return all(alias.name in sys.modules for alias in statement.names)
    return isinstance(statement, ast.ImportFrom) and statement.module in sys.modules
