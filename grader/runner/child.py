"""The process in which student code runs."""

import io
import os
import pickle
import random
import sys
import warnings
from typing import BinaryIO, NoReturn

import msgspec
import numpy as np

from grader.runner import statements
from grader.runner.calls import Printed, run_calls
from grader.runner.modules import Modules
from grader.runner.protocol import LENGTH, Job, Progress, Report, Task
from grader.runner.shared_state import SharedState

_encode = msgspec.msgpack.Encoder().encode


def prepare() -> None:
    """Do once what every child needs. A fork server calls this before its first fork."""
    global _printed, _state
    sys.stdout = sys.stderr = _printed = Printed()
    sys.stdin = io.StringIO()
    sys.argv = [""]
    warnings.simplefilter("ignore")
    np.random.default_rng()  # NumPy imports this part on first use
    _state = SharedState()


_printed: Printed
_state: SharedState


def serve(jobs: BinaryIO, frames: BinaryIO) -> NoReturn:
    """Take one job, and report on its tasks in order."""

    def send(message: Progress | Report) -> None:
        data = _encode(message)
        frames.write(LENGTH.pack(len(data)) + data)
        frames.flush()

    try:
        send(Progress("call"))  # says that the grader's own start-up is over
        job: Job = pickle.load(jobs)
        modules = Modules(job, send, _state.watch)
        sys.meta_path.insert(0, modules)
        _state.accept_settings()
        for task in job.tasks:
            report = _run(task, modules)
            report.last = report.last or _state.changed()
            send(report)
            if report.last:
                break
    finally:
        os._exit(0)


def _run(task: Task, modules: Modules) -> Report:
    random.seed(0)  # a regrade repeats, even for code that ignores the generator it is given
    np.random.seed(0)
    report = Report("missing", task.files[0])
    for file in task.files:
        attempt = _run_from(file, task, modules)
        if attempt.state in ("ran", "broken"):
            return attempt
        if file == task.files[0] or (attempt.state == "untouched" and not report.functions):
            report = attempt
    return report


def _run_from(file: str, task: Task, modules: Modules) -> Report:
    definition = modules.definition(file, task.function)
    if statements.is_stub(definition):
        return Report("untouched", file)
    module = modules.enter(file)
    function = modules.functions.get(task.function)
    errors = [error for _, error in modules.errors[:20]]
    own_errors = [error for name, error in modules.errors if name == task.function]
    if own_errors and (function is None or isinstance(definition, statements.Broken)):
        return Report("broken", file, file_errors=own_errors[-1:])
    if function is None:
        names = [name[:60] for name, value in vars(module).items() if callable(value)]
        return Report("missing", file, file_errors=errors, functions=names[:200])

    report = run_calls(function, task, file, _printed, modules.raised)
    report.file_errors = errors
    return report


def main() -> NoReturn:
    """The entry of a spawned child, which talks over its standard streams."""
    jobs, frames = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    prepare()
    serve(jobs, frames)
