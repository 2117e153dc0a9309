"""Single keys, read without stopping what else is going on."""

import os
import queue
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress


@contextmanager
def keys() -> Iterator[Callable[[float], str | None]]:
    """Yields a function that waits so long for a key: None if there is none, "" once input ends."""
    pressed: queue.SimpleQueue[str] = queue.SimpleQueue()

    def listen() -> None:
        with suppress(OSError):
            while key := _read_key():
                pressed.put(key.lower())
        pressed.put("")

    def wait(seconds: float) -> str | None:
        try:
            return pressed.get(timeout=seconds)
        except queue.Empty:
            return None

    with _without_waiting_for_enter():
        threading.Thread(target=listen, daemon=True).start()
        yield wait


def _read_key() -> str:
    if sys.platform == "win32":
        import msvcrt

        if os.isatty(0):
            return msvcrt.getwch()
    return os.read(0, 1).decode("latin-1") if sys.stdin else ""


@contextmanager
def _without_waiting_for_enter() -> Iterator[None]:
    if sys.platform == "win32" or not os.isatty(0):
        yield
        return
    import termios
    import tty

    before = termios.tcgetattr(0)
    try:
        tty.setcbreak(0)
        yield
    finally:
        termios.tcsetattr(0, termios.TCSAFLUSH, before)
