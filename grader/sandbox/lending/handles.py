"""Functions, classes and all else that stays on its own side, and is known there by a number."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NoReturn, TypeAlias

from grader.sandbox.lending import shells
from grader.sandbox.lending.kinds import Code

Call: TypeAlias = Callable[[Any, tuple[Any, ...], dict[str, Any]], Any]


class Handles:
    def __init__(self, call: Call, give_up: Callable[[], NoReturn], is_lender: bool) -> None:
        self._call, self._give_up, self._is_lender = call, give_up, is_lender
        self._count = 0
        self._mine: dict[int, Any] = {}  # only these can be called from the other side
        self._theirs: dict[int, Any] = {}
        self._handles: dict[int, list[Any]] = {}  # by the id of the thing
        self.new: list[Any] = []  # descriptions that the other side has yet to be sent

    def knows(self, item: object) -> bool:
        return id(item) in self._handles

    def is_theirs(self, item: object) -> bool:
        return self.knows(item) and self._handles[id(item)][0] == "yours"

    def can_copy(self, cls: type) -> bool:
        """Whether its instances go across. The lender shows nothing of a library or the grader."""
        if not shells.is_plain(cls) or issubclass(cls, _Sealed):
            return False
        is_secret = self._is_lender and shells.is_from_a_library(cls)
        return not is_secret or shells.common_name(cls) is not None

    def encode(self, item: Any, encode: Code) -> list[Any]:
        if isinstance(item, type) and (name := shells.common_name(item)):
            return ["common", name]
        if not self.knows(item):
            self._count += 1
            number = self._count
            self._mine[number], self._handles[id(item)] = item, ["mine", number]
            description = self._described(item, encode)  # which may describe others first
            self.new.append([number, *description])
        return self._handles[id(item)]

    def decode(self, tag: str, key: Any) -> Any:
        if tag == "common":
            return shells.common_class(key)
        return self._theirs[key] if tag == "mine" else self._mine[key]

    def learn(self, descriptions: list[Any], decode: Code) -> None:
        for number, sort, details in descriptions:
            made: Any
            if sort == "class":
                made = shells.shell(details, decode)
            elif sort == "iterator":
                made = _Iterator(decode(details))
            elif sort == "function":
                made = self._calling_across(details)
            else:
                made = _Sealed(self._give_up)
            self._theirs[number], self._handles[id(made)] = made, ["yours", number]

    def release(self, tag: str, number: int) -> None:
        """Lets go of one that neither side will name again."""
        item = (self._mine if tag == "mine" else self._theirs).pop(number)
        del self._handles[id(item)]

    def _described(self, item: Any, encode: Code) -> list[Any]:
        if isinstance(item, type) and (self.can_copy(item) or shells.is_autograd_function(item)):
            return ["class", shells.described(item, encode, only_public=self._is_lender)]
        if isinstance(item, Iterator):
            return ["iterator", encode(partial(next, item))]
        if callable(item):
            return ["function", str(getattr(item, "__name__", "function"))]
        return ["sealed", None]

    def _calling_across(self, name: str) -> Callable[..., Any]:
        def function(*arguments: Any, **named: Any) -> Any:
            return self._call(function, arguments, named)

        function.__name__ = function.__qualname__ = name
        return function


class _Iterator(Iterator[Any]):
    __slots__ = ("_next",)

    def __init__(self, next: Callable[[], Any]) -> None:
        self._next = next

    def __next__(self) -> Any:
        return self._next()


class _Sealed:
    """It can be kept and passed back. Code that looks inside it cannot be served."""

    def __init__(self, give_up: Callable[[], NoReturn]) -> None:
        self._give_up = give_up

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # libraries ask for these, to learn what a thing is
            raise AttributeError(name)
        self._give_up()

    def __getitem__(self, key: object) -> NoReturn:
        self._give_up()

    def __len__(self) -> NoReturn:
        self._give_up()
