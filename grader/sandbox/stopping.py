"""Stops code that runs in a thread of our own process."""

import ctypes
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextvars import copy_context
from typing import TypeVar

from grader.sandbox.clock import TICK

T = TypeVar("T")


class Stopped(BaseException):
    """Raised inside the code when its time is up."""


def interrupt(thread: threading.Thread) -> None:
    ident = ctypes.c_ulong(thread.ident or 0)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, ctypes.py_object(Stopped))


def within(seconds: float, function: Callable[[], T]) -> T:
    """Calls it, and raises `Stopped` inside it once it has had that much processor time."""
    finished: Future[T] = Future()

    def call() -> None:
        try:
            finished.set_result(function())
        except BaseException as error:
            finished.set_exception(error)

    deadline = time.process_time() + seconds
    thread = threading.Thread(target=copy_context().run, args=[call], daemon=True)
    thread.start()
    while not wait([finished], TICK).done and thread.is_alive():
        if time.process_time() > deadline:
            interrupt(thread)
    if not finished.done():
        raise Stopped
    return finished.result()
