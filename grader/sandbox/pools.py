"""Spreads the grader's own work over this machine's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from ctypes import c_bool
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from grader import language
from grader.errors import GraderError
from grader.sandbox.launch import can_fork

if TYPE_CHECKING:
    from multiprocessing.sharedctypes import Synchronized

T = TypeVar("T")
U = TypeVar("U")
_MOST_POOLS = 4
_WORTH_A_WORKER = 3  # problems
_QUICK_JOBS_FOR_A_WORKER = 400
_LARGEST_BATCH = 16
_Work: TypeAlias = tuple[Callable[[Any], Any], Sequence[Any], c_bool]  # and whether to stop
_work: _Work


def cores() -> int:
    """Windows allows a pool no more than 61 workers."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)


def workers_for(problems: int) -> int:
    return min(cores(), problems // _WORTH_A_WORKER + 1)


def workers_for_quick(jobs: int) -> int:
    """For jobs of under a millisecond, which only a fork is quick enough to share."""
    return min(cores(), jobs // _QUICK_JOBS_FOR_A_WORKER + 1) if can_fork() else 1


def spread(
    function: Callable[[T], U],
    items: Sequence[T],
    workers: int,
    set_up: Callable[[], None] | None = None,
) -> Iterator[U]:
    """Like `map`. With one worker there is no pool, and nothing to set up.

    The function and the items go to each worker once, so what it has loaded serves all its jobs.
    """
    if workers == 1:
        yield from map(function, items)
        return
    context = multiprocessing.get_context("fork" if can_fork() else "spawn")
    done = 0
    for _attempt in range(_MOST_POOLS):
        # With fewer workers than cores, two commands at once would crowd the same few.
        seated = context.Value("i", 0) if can_fork() and workers == cores() else None
        is_over = context.RawValue(c_bool, False)
        start = partial(_start, (function, items, is_over), language.current.get(), seated, set_up)
        pool = ProcessPoolExecutor(workers, context, start)
        try:
            for results in pool.map(_do, _batches(done, len(items), workers)):
                done += len(results)
                yield from results
            return
        except BrokenProcessPool:  # a worker was killed, so a new pool takes what is left
            continue
        finally:
            is_over.value = True  # or Ctrl-C would wait for whole batches
            pool.shutdown(cancel_futures=True)
    raise GraderError("The grader's processes keep being killed. Is the machine short of memory?")


def _batches(start: int, end: int, workers: int) -> Iterator[slice]:
    """They shrink towards the end, so that the workers finish together."""
    while start < end:
        size = min(_LARGEST_BATCH, (end - start) // (8 * workers) + 1)
        yield slice(start, start + size)
        start += size


def _do(batch: slice) -> list[Any]:
    function, items, is_over = _work
    return [function(item) for item in items[batch] if not is_over.value]


def _start(
    work: _Work, code: str, seated: "Synchronized[int] | None", set_up: Callable[[], None] | None
) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process hears Ctrl-C and stops us
    language.current.set(code)
    if seated:
        _keep_to_a_core(seated)
    if set_up:
        set_up()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _keep_to_a_core(seated: "Synchronized[int]") -> None:
    """A worker, its servers and their children take turns, so they do best on one core's caches.

    As batch work, none interrupts another: a child's messages are then read several at a time.
    """
    with seated.get_lock():
        place = seated.value
        seated.value += 1
    with suppress(OSError, IndexError):  # a container may refuse, or have just lost a core
        os.sched_setaffinity(0, [sorted(os.sched_getaffinity(0))[place]])
        os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def _end_with_parent() -> None:
    """A pool's workers would otherwise wait for ever on a main process that was killed."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
