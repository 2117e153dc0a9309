"""A student's functions, loaded into this process as the engine's child loaded them."""

import io
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from grader.engine.problem_set import ProblemSet
from grader.exercises.diagnosis.crashes import crash_lines
from grader.labs.bench import Functions, Stopped
from grader.language import _
from grader.plaintext import printable
from grader.results import Mark
from grader.sandbox.calls import Printed
from grader.sandbox.launch import Launcher
from grader.sandbox.modules import Modules
from grader.sandbox.protocol import Job, Task
from grader.sandbox.session import Run, run_tasks
from grader.submission.work import Work
from grader.values import to_value


def rehearsed(work: Work, problem_set: ProblemSet, marks: list[Mark], launcher: Launcher) -> Job:
    """Nothing here can stop a demonstration that hangs, so a child finds the ones to leave out."""
    marking = (problem_set.exercise(mark.id).trials.task(mark.file or "") for mark in marks)
    tasks = [replace(task, calls=pickle.dumps([]), times=()) for task in marking]
    runs = run_tasks(launcher, work.program, tasks)
    skipped = frozenset(place for run in runs if isinstance(run, Run) for place in run.skipped)
    return Job(work.program, tasks, skipped)


@contextmanager
def loaded(job: Job) -> Iterator[Functions]:
    """Each task's function, from the first of its files."""
    modules = Modules(job, tell=lambda _progress: None, on_import=lambda _name: None)
    sys.meta_path.insert(0, modules)
    try:
        yield {task.function: _guarded(task, modules, job) for task in job.tasks}
    finally:
        sys.meta_path.remove(modules)
        for name, module in list(sys.modules.items()):
            if getattr(module, "__loader__", None) is modules:
                del sys.modules[name]


def _guarded(task: Task, modules: Modules, job: Job) -> Callable[..., Any]:
    with _silence():
        function = modules.load(task)
    if function is None:
        raise Stopped(_("No file defines {name}.", name=task.function))

    def guarded(*arguments: Any) -> Any:
        try:
            with _silence():
                return to_value(function(*arguments))  # a generator runs only when it is read
        except (Exception, SystemExit) as error:
            lines = crash_lines(modules.raised(error), job.program.sources)
            heading = _("Your {name} stopped the lab.", name=task.function)
            raise Stopped(printable("\n  ".join([heading, *lines]))) from error

    return guarded


@contextmanager
def _silence() -> Iterator[None]:
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), Printed(), Printed()
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
