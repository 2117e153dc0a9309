"""Runs one submission's tasks, starting a new child only when the last one is spoilt."""

import pickle
import signal
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import msgspec

from grader import limits
from grader.errors import GraderError
from grader.runner.clock import TICK, Clock
from grader.runner.launch import Launcher
from grader.runner.protocol import (
    LENGTH,
    Fault,
    Job,
    Place,
    Program,
    Progress,
    Raised,
    Report,
    Sources,
    Task,
    unpack,
)
from grader.values import Value

_decode = msgspec.msgpack.Decoder(Progress | Report).decode
_SKIPS_BEFORE_DEFINITIONS_ONLY = 2
_MOST_SKIPS_PER_TASK = 4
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
    skips = 0
    while remaining := tasks[len(outcomes) :]:
        job = Job(program, remaining, skipped, skips >= _SKIPS_BEFORE_DEFINITIONS_ONLY)
        # Another file's demonstrations deserve their own chance, so a cut-down job is one task.
        job = msgspec.structs.replace(job, tasks=remaining[:1]) if job.definitions_only else job
        runs, fault, place = _run_job(launcher, job)
        outcomes += [run._replace(skipped=skipped) for run in runs]
        skips = 0 if runs else skips
        if fault and place and skips < _MOST_SKIPS_PER_TASK:
            skipped |= {place}
            skips += 1
        elif fault:
            outcomes.append(fault)
            skips = 0
    return outcomes


def _run_job(launcher: Launcher, job: Job) -> tuple[list[Run], Fault | None, Place | None]:
    """The finished tasks, then any fault and the top-level statement that it came from."""
    runs: list[Run] = []
    fault, doing = None, Progress("call")
    launcher.start(pickle.dumps(job))
    try:
        messages = _messages(launcher)
        _await_start(messages)
        clock = Clock(launcher.pid)
        clock.restart(job.tasks[0].seconds)
        for message in messages:
            if isinstance(message, Report):
                runs.append(_checked(message, job.tasks[len(runs)], job.program.sources))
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
    return runs, _ending(status) if fault == Fault("exit") else fault, doing.place


def _await_start(messages: Iterator[Progress | Report | None]) -> None:
    """No student code has run before the child's first word, so a failure here is ours."""
    for _, message in zip(range(int(_START_SECONDS / TICK)), messages, strict=False):
        if message:
            return
    raise GraderError("The process that runs student code did not start. Nothing was marked.")


def _messages(launcher: Launcher) -> Iterator[Progress | Report | None]:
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
            yield _decode(received[LENGTH.size : end])
            del received[:end]
        yield None


def _checked(report: Report, task: Task, sources: Sources) -> Run:
    """The child may have been made to say anything. Raises ValueError unless this makes sense."""
    run = as_run(report)
    repeated = (
        times == 1 or isinstance(x, Raised) or (isinstance(x, tuple) and len(x) == times)
        for x, times in zip(run.results, task.times, strict=True)
    )
    if (
        report.file not in sources
        or (report.state == "ran" and not all(repeated))
        or (report.state == "broken" and not report.file_errors)
    ):
        raise ValueError("inconsistent report")
    return run


def _ending(status: int) -> Fault:
    if status < 0:
        with suppress(ValueError):
            return Fault("signal", signal.Signals(-status).name)
    return Fault("exit", str(status))
