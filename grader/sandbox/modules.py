"""A submission's files as importable modules, run from memory one statement at a time."""

import __future__

import ast
import builtins
import importlib.abc
import importlib.util
import posixpath
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from grader.sandbox import statements
from grader.sandbox.dependencies import is_instant, redefines
from grader.sandbox.finder import Finder
from grader.sandbox.importing import Activity, Importer, OwnModules
from grader.sandbox.obstacles import missing_name, obstacle_in
from grader.sandbox.one_entry import ONE_ENTRY, one_entry, with_one_entry
from grader.sandbox.operands import innermost, with_operands
from grader.sandbox.protocol import Job, Obstacle, Place, Progress, Raised, Task, Wanted
from grader.sandbox.scopes import is_their_version, own_functions
from grader.sandbox.selecting import Selector
from grader.sandbox.touching import Statement
from grader.sandbox.watched_code import WATCH
from grader.sandbox.watching import Watch

_MOST_ERRORS = 20
_ANY_NAME = "*"


class Modules(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(
        self,
        job: Job,
        tell: Callable[[Progress | Wanted], None],
        on_import: Callable[[str], None],
        root: Path = Path(),
    ) -> None:
        """`root` is the folder in which the submission's files seem to lie."""
        self._job, self._root = job, root
        self._finder = Finder(job.program)
        self._text = "\n".join(map(self._finder.text, job.program.sources))
        self._task = job.tasks[0]  # parsing a name such as θ imports a module, before any `load`
        self.selector = Selector(job.program)
        self._compiled: dict[tuple[Statement, bool, bool], CodeType] = {}
        self.places: dict[str, tuple[str, int]] = {}
        self._imported: list[str] = []
        self._running: list[str] = []  # the files being run, the innermost last
        self._activity = Activity(tell)
        own = OwnModules(self.find_spec, self._imported, self._note_obstacle)
        self.importer = Importer(job, self._activity, own, on_import)
        self._builtins = {**vars(builtins), "__import__": self.importer, "display": print}
        self._builtins |= {statements.RUN_FILE: self._run_file, ONE_ENTRY: one_entry}
        self.watch = self._builtins[WATCH] = Watch()
        self.defined_at: dict[str, Place] = {}  # for each name that was found
        self._lost: dict[str, Raised] = {}  # names that an obstacle kept from being set
        self._last_obstacle: Raised | None = None
        self._wanted: list[str] = []  # of the entry file
        self._found: dict[str, Any] = {}
        self._scopes: dict[str, dict[str, Any]] = {}
        self.errors: list[tuple[set[str], Raised]] = []  # each with the names it failed to define

    def load(self, task: Task, lent: dict[str, Any] | None = None) -> dict[str, Any]:
        """Those of the task's names that are defined. Earlier modules go, with their state.

        What is `lent` takes the place of the student's own, in every file.
        """
        while self._imported:
            sys.modules.pop(self._imported.pop(), None)
        self._task, self._found, self._lent = task, {}, lent or {}
        self.watch.prepare(task, self._text)
        self._lost, self.errors = {}, []
        self.selector.begin_task()
        files = dict.fromkeys(task.names, task.file) | task.elsewhere
        for file in dict.fromkeys(files.values()):
            self._wanted = [name for name in files if files[name] == file]
            self._enter(file)
        return self._found

    def _enter(self, file: str) -> None:
        stem = posixpath.splitext(posixpath.basename(file))[0]
        if stem in self._imported and _file_of(sys.modules[stem]) == file:
            # To run it again would make second classes, which `isinstance` tells from the first.
            scope = vars(sys.modules[stem])
            if all(callable(scope.get(name)) for name in self._wanted):
                self._found |= {name: scope[name] for name in self._wanted}
                return
        is_free = file.endswith(".py") and stem not in sys.modules
        name = stem if is_free else f"submission{len(self._imported) or ''}"
        self._entry = sys.modules[name] = importlib.util.module_from_spec(self._spec(name, file))
        self._running = [file]
        self._scopes[file] = vars(self._entry)
        self.exec_module(self._entry)

    def scope_of(self, file: str) -> dict[str, Any]:
        """The globals of a file that has been loaded."""
        return self._scopes[file]

    def raised(self, error: BaseException, otherwise: Place | None = None) -> Raised:
        """The error or, if it only follows from an obstacle further up, that one."""
        if (name := missing_name(error)) in self._lost:
            return self._lost[name or ""]
        if isinstance(error, NameError | ImportError) and name and _ANY_NAME in self._lost:
            return self._lost[_ANY_NAME]
        entry = innermost(error, self.places)
        if entry is None:
            return Raised.of(error, otherwise, obstacle_in(error))
        file, cell = self.places[entry.tb_frame.f_code.co_filename]
        raised = Raised.of(error, Place(file, cell, entry.tb_lineno or 0), obstacle_in(error))
        nodes = (each.node for each in self.selector.statements_in(file) if each.cell == cell)
        return with_operands(raised, error, entry, (n for n in nodes if isinstance(n, ast.stmt)))

    def label(self, file: str, cell: int) -> str:
        """The file name that Python knows the code by."""
        return f"<{file}:{cell}>"

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        package, _dot, last = name.rpartition(".")
        if not package:
            file = self._finder.module(name, self._running[::-1]) if self._running else None
        elif package in self._imported:
            file = self._finder.inside(posixpath.dirname(_file_of(sys.modules[package])), last)
        else:
            file = None
        if file is None and name in self._task.lent.values():
            file = f"{name}.py"  # it was not handed in, and holds only what is lent
        return None if file is None else self._spec(name, file)

    def exec_module(self, module: ModuleType) -> None:
        file = _file_of(module)
        self._imported.append(module.__name__)
        vars(module).update(
            self._lent, __builtins__=self._builtins, __file__=str(self._root / file)
        )
        if file not in self._job.program.sources:
            return
        outer = self._activity.now
        self._running.append(file)
        wanted = self._wanted if module is self._entry else None
        for statement in self.selector.to_run(file, self._task, wanted):
            self._run(statement, file, module)
        self._running.pop()
        self._activity.announce(outer)

    def _run(self, statement: Statement, file: str, module: ModuleType) -> None:
        node, scope = statement.node, vars(module)
        if isinstance(node, statements.Broken):
            place = Place(file, statement.cell, node.line)
            error = Raised("SyntaxError", node.error.msg, place, obstacle_in(node.error))
            self._note(statement, error)
            if error.obstacle:
                self._lost |= dict.fromkeys(statement.top.binds - scope.keys(), error)
            return
        if statements.is_stub(node) and any(
            callable(scope.get(name)) for name in statement.top.binds
        ):
            return  # a starter left below the finished function
        place = Place(file, statement.cell, node.lineno)
        self._last_obstacle = None
        if place in self._job.skipped:
            self._last_obstacle = Raised("TimeoutError", "", place, Obstacle("time"))
        else:
            own = (
                own_functions(scope) if statement.top.binds_unseen or statement.top.imports else {}
            )
            self._execute(statement, node, place, scope)
            scope.update(own)  # `from pylab import *` must not replace the student's own
        if self._last_obstacle:
            names = (
                {_ANY_NAME} if statement.top.binds_unseen else statement.top.binds - scope.keys()
            )
            self._lost |= dict.fromkeys(names, self._last_obstacle)
        for name in self._lent.keys() & statement.top.binds:
            if is_their_version(name, scope, self._imported):
                scope[name] = self._lent[name]
        if module is self._entry:
            for name in self._wanted:
                self._keep(statement, place, name, scope.get(name))

    def _execute(
        self, statement: Statement, node: ast.stmt, place: Place, scope: dict[str, Any]
    ) -> None:
        if not is_instant(statement):
            self._activity.announce(Progress("top level", place))
        label = self.label(place.file, place.cell)
        self.places[label] = place.file, place.cell
        try:
            key = (statement, self.watch.is_needed, self._task.one_entry)
            if key not in self._compiled:
                node = with_one_entry(node) if self._task.one_entry else node
                tree = ast.Module([self.watch.rewritten(node)], [])
                flags = __future__.annotations.compiler_flag
                self._compiled[key] = compile(tree, label, "exec", flags)
            exec(self._compiled[key], scope)
        except SyntaxError as error:
            place = Place(place.file, place.cell, error.lineno or place.line)
            self._note(statement, Raised("SyntaxError", error.msg, place))
        except BaseException as error:
            self._note(statement, raised := self.raised(error, place))
            self._last_obstacle = raised if raised.obstacle else None

    def _keep(self, statement: Statement, place: Place, name: str, value: object) -> None:
        """Kept now, because a demonstration may go on to `f = f(x)`."""
        if not callable(value):
            return
        if name in statement.top.binds:
            if name not in self._found or redefines(statement, name):
                self._found[name], self.defined_at[name] = value, place
        elif name not in self._found and self._is_own(value):
            # From another of their files, and not a library's `*`.
            self._found[name], self.defined_at[name] = value, place

    def _is_own(self, value: object) -> bool:
        module = getattr(value, "__module__", None)
        return module in self._imported

    def _note_obstacle(self, error: BaseException, place: Place | None) -> None:
        self._last_obstacle = self.raised(error, place)

    def _note(self, statement: Statement, error: Raised) -> None:
        if statement.top.binds.intersection(self._wanted) or len(self.errors) < _MOST_ERRORS:
            self.errors.append((statement.top.binds, error))

    def _spec(self, name: str, file: str) -> ModuleSpec:
        is_package = file.endswith(("/", "/__init__.py"))
        return ModuleSpec(name, self, origin=file, is_package=is_package)

    def _run_file(self, path: str, scope: dict[str, Any]) -> None:
        """What `%run` does."""
        file = self._finder.script(path, self._running[-1])
        if file is None:
            raise FileNotFoundError(2, "No such file", path)
        if file not in self._running:
            module = importlib.util.module_from_spec(self._spec(file, file))
            vars(module).update({name: scope[name] for name in scope if name[:2] != "__"})
            self.exec_module(module)
            scope.update({name: value for name, value in vars(module).items() if name[:2] != "__"})


def _file_of(module: ModuleType) -> str:
    return (module.__spec__ and module.__spec__.origin) or ""
