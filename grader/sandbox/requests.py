"""How marking asks for student code to be run, without knowing where it will run."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias, TypeVar

from grader.sandbox.protocol import Fault, Program, Task
from grader.sandbox.session import Run

if TYPE_CHECKING:
    from grader.sandbox.lending.peer import Loan

T = TypeVar("T")


class Request(NamedTuple):
    task: Task
    public: bool = False  # its output may be shown, so it shares no child with a hidden input
    loan: Loan | None = None  # with one, it shares no child at all


# A generator that yields each request, is sent what came of it, and in the end returns a T.
Asking: TypeAlias = Generator[Request, Run | Fault, T]


class Runner(Protocol):
    def __call__(
        self, program: Program, tasks: list[Task], loan: Loan | None = None, /
    ) -> list[Run | Fault]:
        """Runs tasks, apart from those of any earlier call, and gives what came of each."""
