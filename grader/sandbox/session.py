"""Runs one submission's tasks. A new child starts only after a fault or a change of state."""

import pickle
import signal
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple, TypeVar

import msgspec

from grader import limits
from grader.errors import GraderError
from grader.sandbox.clock import TICK, Clock
from grader.sandbox.launch import Launcher
from grader.sandbox.libraries import modules_of
from grader.sandbox.protocol import (
    LENGTH,
    OWN_FAILURE,
    Fault,
    Job,
    Place,
    Program,
    Progress,
    Raised,
    Report,
    Task,
    unpack,
)
from grader.values import Value

T = TypeVar("T")
_decode = msgspec.msgpack.Decoder(Progress | Report).decode
_MOST_TRIES = 5
_NEVER_STARTED = "never started"
# A fault in the code itself ends a process with other signals than these.
_FROM_OUTSIDE = ("SIGKILL", "SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT")
_START_SECONDS = 300


class Run(NamedTuple):
    """A checked report, with its results as values."""

    report: Report
    results: list[Value | Raised]
    skipped: frozenset[Place] = frozenset()


def as_run(report: Report) -> Run:
    return Run(report, [x if isinstance(x, Raised) else unpack(x) for x in report.results])


def run_tasks(launcher: Launcher, program: Program, tasks: list[Task]) -> list[Run | Fault]:
    outcomes: list[Run | Fault] = []
    skipped: frozenset[Place] = frozenset()
    setbacks = 0  # of the task at the front
    while remaining := tasks[len(outcomes) :]:
        runs, fault, place = _run_job(launcher, Job(program, remaining, skipped))
        outcomes += [run._replace(skipped=skipped) for run in runs]
        if runs:
            setbacks = 0
        if fault is None:
            continue
        setbacks += 1
        if fault.kind == "killed" and setbacks < _MOST_TRIES:
            continue
        if place and not fault.is_machines and setbacks < _MOST_TRIES:
            skipped |= {place}
        elif fault.detail == _NEVER_STARTED:
            raise GraderError("The process that runs student code did not start.")
        else:
            outcomes.append(fault)
            setbacks = 0
    return outcomes


def _run_job(launcher: Launcher, job: Job) -> tuple[list[Run], Fault | None, Place | None]:
    """The finished tasks, then any fault and the top-level statement that it came from."""
    runs: list[Run] = []
    fault, doing = None, Progress("call")
    required = dict.fromkeys(name for task in job.tasks for name in task.requires)
    launcher.start(pickle.dumps(job), modules_of(required))
    try:
        messages = messages_from(launcher, _decode)
        if not _started(messages):
            return [], Fault("killed", _NEVER_STARTED), None
        clock = Clock(launcher.pid, launcher.inherited)
        clock.restart(job.tasks[0].seconds)
        for message in messages:
            if isinstance(message, Report):
                runs.append(_checked(message, job.tasks[len(runs)]))
                if message.last or len(runs) == len(job.tasks):
                    break
                doing = Progress("call")
                clock.restart(job.tasks[len(runs)].seconds)
            elif fault := clock.overrun(doing.phase):
                break
            elif message:
                doing = message
        else:
            fault = Fault("exit")
    except (ValueError, RecursionError, OverflowError, msgspec.MsgspecError):
        fault = Fault("garbled")
    finally:
        status = launcher.stop()
    return runs, ending(status) if fault == Fault("exit") else fault, doing.place


def _started(messages: Iterator[Progress | Report | None]) -> bool:
    """No student code has run before the child's first word, so a failure here is ours."""
    return any(islice(messages, int(_START_SECONDS / TICK)))


def messages_from(launcher: Launcher, decode: Callable[[bytearray], T]) -> Iterator[T | None]:
    """Each message from the child, and None after each wait, until it closes its end."""
    received = bytearray()
    while (chunk := launcher.read(TICK)) != b"":
        received += chunk or b""
        while len(received) >= LENGTH.size:
            end = LENGTH.size + LENGTH.unpack_from(received)[0]
            if end > limits.FRAME_BYTES:
                raise ValueError("oversized frame")
            if len(received) < end:
                break
            yield decode(received[LENGTH.size : end])
            del received[:end]
        yield None


def _checked(report: Report, task: Task) -> Run:
    """The child may have been made to say anything. Raises ValueError unless this makes sense."""
    run = as_run(report)
    repeated = (
        times == 1 or isinstance(x, Raised) or (isinstance(x, tuple) and len(x) == times)
        for x, times in zip(run.results, task.times, strict=True)
    )
    if (
        report.file != task.file
        or (report.state == "ran" and not all(repeated))
        or (report.breach and report.breach.rule not in task.forbid)
        or (report.state == "broken" and not report.file_errors)
    ):
        raise ValueError("inconsistent report")
    return run


def ending(status: int) -> Fault:
    """The fault that a child's exit status stands for."""
    if status < 0:
        with suppress(ValueError):
            name = signal.Signals(-status).name
            return Fault("killed" if name in _FROM_OUTSIDE else "signal", name)
    return Fault("failed" if status == OWN_FAILURE else "exit", str(status))
