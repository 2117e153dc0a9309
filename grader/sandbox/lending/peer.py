"""One side of the line. While it waits for an answer it answers calls, so either may call back."""

import builtins
import os
import random
import threading
from collections.abc import Callable
from contextlib import nullcontext
from functools import cached_property
from importlib import import_module
from typing import Any, BinaryIO, Literal, NamedTuple, NoReturn

import msgspec
import numpy as np

from grader import limits
from grader.sandbox.lending import tensors
from grader.sandbox.lending.handles import Handles
from grader.sandbox.lending.mirror import Mirror, Update
from grader.sandbox.libraries import modules_of
from grader.sandbox.protocol import LENGTH, Progress, Relayed

Sort = Literal["call", "result", "error"]


class _Message(msgspec.Struct, array_like=True):
    sort: Sort
    update: Update
    draws: bytes  # the state of the libraries' own random generators, if that has changed
    tracks_gradients: bool


class Peer:
    def __init__(self, inward: BinaryIO, send: Callable[[Any], None], is_lender: bool) -> None:
        self._inward, self._send, self._is_lender = inward, send, is_lender
        self._mirror = Mirror(Handles(self.call, self._give_up, is_lender), is_lender)
        self._open: list[Any] = []  # each call that has not yet returned
        self._draws = b""
        self._turn = threading.RLock()

    @cached_property
    def borrowed(self) -> dict[str, Any]:
        """What the lender offers, by name."""
        self._write("result", None)
        offered: dict[str, Any] = self._answer()
        self._mirror.forget()
        return offered

    def lend(self, offered: dict[str, Any]) -> NoReturn:
        self._answer()
        self._write("result", offered)
        self._mirror.forget()
        self._answer()
        self._give_up()

    def call(self, function: Any, arguments: tuple[Any, ...], named: dict[str, Any]) -> Any:
        with self._turn:
            self._open.append(call := (function, arguments, named))
            try:
                self._write("call", call)
                return self._answer()
            finally:
                self._close()

    def _close(self) -> None:
        self._open.pop()
        if not self._open:
            self._mirror.forget()

    def _answer(self) -> Any:
        while True:
            message, value = self._read()
            if message.sort == "result":
                return value
            if message.sort == "error":
                raise _error(*value)
            self._serve(value, message.tracks_gradients)

    def _serve(self, call: Any, tracks_gradients: bool) -> None:
        function, arguments, named = call
        self._open.append(call)
        torch = tensors.library()
        try:
            with torch.set_grad_enabled(tracks_gradients) if torch else nullcontext():
                result = function(*arguments, **named)
        except Exception as error:
            kinds = [each.__name__ for each in type(error).__mro__]
            self._write("error", (tuple(kinds), str(error)))
        else:
            self._write("result", result)
        self._close()

    def _write(self, sort: Sort, value: Any) -> None:
        try:
            is_callback = not self._is_lender and sort == "result"
            update = self._mirror.write(value, self._open, is_callback)
            before, self._draws = self._draws, _draws()
            torch = tensors.library()
            draws = b"" if before == self._draws else self._draws
            message = _Message(sort, update, draws, not torch or torch.is_grad_enabled())
            data = msgspec.msgpack.encode(message)
        except Exception:
            self._give_up()
        if len(data) > limits.LENT_MESSAGE_BYTES:
            self._give_up()
        self._send(Relayed(data))

    def _read(self) -> tuple[_Message, Any]:
        try:
            (length,) = LENGTH.unpack(self._inward.read(LENGTH.size))
            message = msgspec.msgpack.decode(self._inward.read(length), type=_Message)
            if message.draws:
                _set_draws(message.draws)
                self._draws = message.draws
            return message, self._mirror.read(message.update)
        except Exception:
            self._give_up()

    def _give_up(self) -> NoReturn:
        """No exception is raised, since it would pass for a fault in the student's code."""
        self._send(Relayed(None))
        os._exit(0)


class Loan(NamedTuple):
    """The lender's job. It holds keys, so it never goes to a child that runs student code."""

    load: Callable[[], dict[str, Any]]  # gives the references by name
    module: str  # which unpickling `load` needs
    requires: tuple[str, ...]

    def serve(self, inward: BinaryIO, send: Callable[[Any], None]) -> NoReturn:
        send(Progress("import"))
        for library in modules_of(self.requires):
            import_module(library)
        random.seed(0)  # so that a regrade repeats
        offered = self.load()
        send(Progress("call"))
        Peer(inward, send, is_lender=True).lend(offered)


def _error(kinds: tuple[str, ...], text: str) -> Exception:
    """Of the nearest class that Python itself has."""
    for kind in kinds:
        found = getattr(builtins, kind, None)
        if isinstance(found, type) and issubclass(found, Exception) and "Unicode" not in kind:
            return found(text)
    return Exception(text)


def _draws() -> bytes:
    """A caller may seed these, and then expects the function to draw from them."""
    state: Any = np.random.get_state()
    torch = tensors.library()
    of_torch = torch.get_rng_state().numpy().tobytes() if torch else b""
    return msgspec.msgpack.encode([state[1].tobytes(), state[2:], of_torch])


def _set_draws(draws: bytes) -> None:
    key, (place, has_gauss, gauss), of_torch = msgspec.msgpack.decode(draws)
    np.random.set_state(("MT19937", np.frombuffer(key, np.uint32), place, has_gauss, gauss))
    if of_torch and (torch := tensors.library()):
        torch.set_rng_state(torch.frombuffer(bytearray(of_torch), dtype=torch.uint8))
