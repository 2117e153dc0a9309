"""Spreads submissions over this machine's cores."""

import multiprocessing
import multiprocessing.util
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from grader import language
from grader.classroom.collecting import Submission
from grader.classroom.decisions import Decided
from grader.classroom.grading import Graded, Grading
from grader.runner.launch import Launcher, cores, start_method

Job = tuple[Submission, Decided]
_worker: tuple[Grading, Launcher]


def on_this_machine(grading: Grading, jobs: list[Job], workers: int | None) -> Iterator[Graded]:
    workers = min(workers or cores(), len(jobs))
    if workers == 1:
        with grading.launcher() as children:
            yield from (grading.grade(*job, children) for job in jobs)
        return
    context = multiprocessing.get_context(start_method())
    pool = ProcessPoolExecutor(workers, context, _start, (grading,))
    try:
        yield from pool.map(_grade, jobs, chunksize=min(4, len(jobs) // workers // 8 + 1))
    finally:
        pool.shutdown(cancel_futures=True)


def _start(grading: Grading) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process hears Ctrl-C and stops us
    language.current.set(grading.language)
    _worker = grading, grading.launcher()
    multiprocessing.util.Finalize(None, _worker[1].close, exitpriority=0)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A pool's workers would otherwise wait for ever on a main process that was killed."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _grade(job: Job) -> Graded:
    grading, children = _worker
    return grading.grade(*job, children)
