"""Keeps each side's copy of the values in a call like the other's, through updates in place.

Each value that can change has a number, so one that appears twice is still one value over there.
"""

import weakref
from contextlib import suppress
from types import FunctionType
from typing import Any

import msgspec

from grader.sandbox.lending import constants, tensors
from grader.sandbox.lending.handles import Handles
from grader.sandbox.lending.kinds import KINDS, kind_of
from grader.values import is_tensor

_KINDS = {**KINDS, "tensor": tensors.TENSOR}
_CAPTURED = "__captured__"


class Update(msgspec.Struct, array_like=True):
    value: Any
    handles: list[Any]
    made: list[tuple[int, str, Any]]  # a number, a kind and a header
    links: list[tuple[int, Any, list[int]]]  # a tensor, what gives its gradients, and its sources
    states: list[tuple[int, bytes]]
    released: list[int]
    lasting: bool


class Mirror:
    def __init__(self, handles: Handles, is_lender: bool) -> None:
        self._handles, self._is_lender = handles, is_lender
        self._count = int(is_lender)  # the lender's numbers are odd
        self._items: dict[int, tuple[Any, str]] = {}  # each with its kind
        self._numbers: dict[int, int] = {}  # by the id of the value
        self._states: dict[int, bytes] = {}  # as the other side has them
        self._reached: dict[int, None] = {}
        self._waiting: list[int] = []
        self._released: list[int] = []
        self._is_lasting = False

    def forget(self) -> None:
        """Between calls the borrower holds all state, unless the lender has kept some of it."""
        if not self._is_lasting:
            self._items, self._numbers, self._states = {}, {}, {}

    def write(self, value: Any, others: list[Any], is_callback: bool) -> Update:
        """The value, and each change to whatever it and the others hold."""
        self._reached, new, states = {}, [], []
        encoded = self._encode(value)
        for other in others:
            self._encode(other)
        while self._waiting:
            item, kind = self._items[number := self._waiting.pop()]
            state = msgspec.msgpack.encode(_KINDS[kind].state(item, self._encode))
            if number not in self._states:
                new.append((number, kind, _KINDS[kind].header(item, self._encode)))
            if self._states.get(number) != state:
                self._states[number] = state
                states.append((number, state))
        results = [n for n, kind, _header in new if kind == "tensor" and self._items[n][0].grad_fn]
        if results and is_callback:
            raise ValueError("gradients cannot be followed through code that the lender calls")
        links = [self._link(number) for number in results if self._is_lender]
        handles, self._handles.new = self._handles.new, []
        released = [self._released.pop() for _each in range(len(self._released))]
        return Update(encoded, handles, new, links, states, released, self._is_lasting)

    def read(self, update: Update) -> Any:
        self._is_lasting |= update.lasting
        for number in update.released:
            self._handles.release("mine", number)
        self._handles.learn(update.handles, self._decode)
        for number, kind, header in update.made:
            self._keep(number, _KINDS[kind].make(header, self._decode), kind)
        for number, handle, sources in update.links:
            self._follow(number, handle, [self._items[each][0] for each in sources])
        for number, state in update.states:
            item, kind = self._items[number]
            _KINDS[kind].fill(item, msgspec.msgpack.decode(state), self._decode)
            self._states[number] = state
        return self._decode(update.value)

    def _keep(self, number: int, item: Any, kind: str) -> None:
        self._items[number], self._numbers[id(item)] = (item, kind), number

    def _kind(self, item: Any) -> str | None:
        if is_tensor(item):
            return "tensor"
        return kind_of(item) or ("instance" if self._handles.can_copy(type(item)) else None)

    def _encode(self, item: Any) -> Any:
        if constants.is_bare(item):
            return item
        if id(item) not in self._numbers and (kind := self._kind(item)):
            self._count += 2
            self._keep(self._count, item, kind)
        if (number := self._numbers.get(id(item))) is not None:
            if number not in self._reached:
                self._reached[number] = None
                self._waiting.append(number)
            return ["copy", number]
        if constant := constants.encoded(item, self._encode):
            return constant
        return [*self._handles.encode(item, self._encode), *map(self._encode, self._held_by(item))]

    def _held_by(self, item: Any) -> list[Any]:
        """What a lender's closure may read or change when it is called."""
        if self._handles.is_theirs(item):
            return getattr(item, _CAPTURED, [])
        if not self._is_lender or isinstance(item, type | tensors.Gradients):
            return []
        if not isinstance(item, FunctionType):
            self._is_lasting = True  # there is no telling what it holds
            return []
        held = []
        for cell in item.__closure__ or ():
            with suppress(ValueError):  # a variable that is not yet set
                value = cell.cell_contents
                if id(value) in self._numbers or self._kind(value) in ("instance", "array"):
                    held.append(value)
        self._is_lasting |= bool(held)
        return held

    def _decode(self, data: Any) -> Any:
        if not isinstance(data, list):
            return data
        tag, *parts = data
        if tag == "copy":
            return self._items[parts[0]][0]
        if tag not in ("mine", "yours", "common"):
            return constants.decoded(tag, parts, self._decode)
        item = self._handles.decode(tag, parts[0])
        if tag == "mine" and parts[1:]:
            setattr(item, _CAPTURED, list(map(self._decode, parts[1:])))
        return item

    def _link(self, number: int) -> tuple[int, Any, list[int]]:
        sources = {
            each: item
            for each, (item, kind) in self._items.items()
            if kind == "tensor" and item.requires_grad and item.is_leaf
        }
        gradients = tensors.Gradients(self._items[number][0], list(sources.values()))
        return number, self._handles.encode(gradients, self._encode), list(sources)

    def _follow(self, number: int, handle: Any, sources: list[Any]) -> None:
        gradients = self._decode(handle)

        def backward(gradient: Any) -> Any:
            return gradients(gradient)

        # A training loop would otherwise leave the graph of every step with the lender.
        weakref.finalize(backward, self._released.append, handle[1])
        unlinked = self._items[number][0]
        del self._numbers[id(unlinked)]
        self._keep(number, tensors.linked(unlinked, backward, sources), "tensor")
