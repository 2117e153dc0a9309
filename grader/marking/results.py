"""The result record, from `check` and `grade` alike."""

from typing import Literal, TypeAlias

import msgspec

Status: TypeAlias = Literal[
    "correct", "partial", "wrong", "unanswered", "unreadable", "error", "timeout"
]


class Part(msgspec.Struct, frozen=True, omit_defaults=True):
    """One step of a quiz, or one named case of an exercise."""

    name: str
    status: Status | Literal["carried"]
    typed: str | None = None
    read_as: str | None = None


class Mark(msgspec.Struct, frozen=True):
    id: str
    kind: str
    status: Status
    score: float
    max_score: float
    mistakes: list[str]
    feedback: str
    parts: list[Part]
    marked: bool = True  # False where the score is no verdict, and a person must look

    @property
    def earned(self) -> int:
        return _earned(self.parts)

    def worth(self, points: float) -> "Mark":
        share = self.earned / len(self.parts)
        return msgspec.structs.replace(self, score=round(share * points, 6), max_score=points)


class Result(msgspec.Struct, frozen=True, kw_only=True):
    format: int = 1
    student: str
    score: float
    max_score: float
    problems: list[Mark]
    notices: list[str] = []
    confinement: dict[str, bool] | None = None

    @property
    def exit_status(self) -> int:
        if not all(mark.marked for mark in self.problems):
            return 2
        return int(any(mark.status != "correct" for mark in self.problems))


def mark_from(
    id: str, kind: str, parts: list[Part], mistakes: list[str], feedback: list[str]
) -> Mark:
    statuses = {part.status for part in parts}
    failures: tuple[Status, ...] = ("wrong", "timeout", "error", "unreadable", "unanswered")
    status: Status = "correct" if statuses == {"correct"} else "partial"
    if not _earned(parts):
        status = next(failure for failure in failures if failure in statuses)
    text = "\n".join(filter(None, feedback))
    return Mark(id, kind, status, 0, 1, list(dict.fromkeys(mistakes)), text, parts).worth(1)


def _earned(parts: list[Part]) -> int:
    return sum(part.status in ("correct", "carried") for part in parts)
