"""Runs that give way as soon as something more urgent comes up."""

from collections.abc import Callable
from typing import Any, cast

from grader.sandbox.launch import Launcher


class Interrupted(Exception):
    pass


def interruptible(launcher: Launcher, should_stop: Callable[[], bool]) -> Launcher:
    """The same launcher, with `should_stop` asked whenever we wait for its child."""
    return cast("Launcher", _Interruptible(launcher, should_stop))


class _Interruptible:
    def __init__(self, launcher: Launcher, should_stop: Callable[[], bool]) -> None:
        self._launcher, self._should_stop = launcher, should_stop

    def read(self, seconds: float) -> bytes | None:
        if self._should_stop():
            raise Interrupted
        return self._launcher.read(seconds)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._launcher, name)
