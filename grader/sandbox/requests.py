"""How marking asks for student code to be run, without knowing where it will run."""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeAlias, TypeVar

from grader.sandbox.protocol import Fault, Program, Task
from grader.sandbox.session import Run

T = TypeVar("T")


class Request(NamedTuple):
    task: Task
    public: bool = False  # its output may be shown, so it shares no child with a hidden input


# A generator that yields each request, is sent what came of it, and in the end returns a T.
Asking: TypeAlias = Generator[Request, Run | Fault, T]
# Runs tasks, apart from those of any earlier call, and gives what came of each.
Runner: TypeAlias = Callable[[Program, list[Task]], list[Run | Fault]]
