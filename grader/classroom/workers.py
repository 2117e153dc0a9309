"""Spreads submissions over this machine's cores."""

from collections.abc import Iterator
from functools import partial
from multiprocessing.util import Finalize

from grader.classroom.decisions import Decided
from grader.classroom.grading import Graded, Grading
from grader.classroom.intake.collecting import Submission
from grader.sandbox.launch import Launcher
from grader.sandbox.pools import cores, spread

ToGrade = tuple[Submission, Decided]
_worker: tuple[Grading, Launcher]


def on_this_machine(grading: Grading, jobs: list[ToGrade], workers: int | None) -> Iterator[Graded]:
    if (workers := min(workers or cores(), len(jobs))) > 1:
        yield from spread(_grade, jobs, workers, partial(_start, grading))
        return
    with grading.launcher() as launcher:
        yield from (grading.grade(*job, launcher) for job in jobs)


def _start(grading: Grading) -> None:
    global _worker
    _worker = grading, grading.launcher()
    Finalize(None, _worker[1].close, exitpriority=0)


def _grade(job: ToGrade) -> Graded:
    grading, launcher = _worker
    return grading.grade(*job, launcher)
