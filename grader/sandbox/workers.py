"""Spreads jobs that run code over workers, each of which keeps one launcher and its servers."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from multiprocessing.util import Finalize
from typing import TypeVar

from grader.sandbox.launch import Launcher
from grader.sandbox.pools import spread

T = TypeVar("T")
U = TypeVar("U")
_launcher: Launcher


def spread_with_launchers(
    act: Callable[[T, Launcher], U],
    jobs: Sequence[T],
    workers: int,
    new_launcher: Callable[[], Launcher],
) -> Iterator[U]:
    if workers > 1:
        yield from spread(partial(_do, act), jobs, workers, partial(_start, new_launcher))
        return
    with new_launcher() as launcher:
        yield from (act(job, launcher) for job in jobs)


def _start(new_launcher: Callable[[], Launcher]) -> None:
    global _launcher
    _launcher = new_launcher()
    Finalize(None, _launcher.close, exitpriority=0)


def _do(act: Callable[[T, Launcher], U], job: T) -> U:
    return act(job, _launcher)
