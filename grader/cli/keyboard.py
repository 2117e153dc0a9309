"""Single keys, read without stopping what else is going on."""

import os
import queue
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress


class Keys:
    def __init__(self) -> None:
        self._pressed: queue.SimpleQueue[str] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def wait(self, seconds: float) -> str | None:
        """The next key: None if there is none in that time, and "" once input ends."""
        try:
            return self._pressed.get(timeout=seconds)
        except queue.Empty:
            return None

    def is_waiting(self) -> bool:
        return not self._pressed.empty()

    def _listen(self) -> None:
        with suppress(OSError):
            while key := _read_key():
                self._pressed.put(key.lower())
        self._pressed.put("")


@contextmanager
def keys() -> Iterator[Keys]:
    with _without_waiting_for_enter():
        yield Keys()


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
