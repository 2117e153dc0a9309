"""The result record, from `check` and `grade` alike."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, NamedTuple, TypeAlias

import msgspec
from msgspec.structs import replace

from grader.awards import Marking, Tally
from grader.plaintext import printable

Status: TypeAlias = Literal[
    "correct", "partial", "wrong", "unanswered", "unreadable", "error", "timeout", "answered"
]
PartStatus: TypeAlias = Status | Literal["carried"]
SIGNS = {
    **dict.fromkeys(("correct", "carried"), "✓"),
    **dict.fromkeys(("wrong", "error", "timeout"), "✗"),
    "partial": "◐",
    "unreadable": "?",
    "answered": "•",
    "unanswered": "·",
}
DONE = ("correct", "answered")
_WITHOUT_MARKS: tuple[Status, ...] = (
    *("wrong", "timeout", "error", "unreadable", "unanswered"),
    "answered",  # in a handout, which has no key to judge a readable answer by
)


class Finding(msgspec.Struct, frozen=True, omit_defaults=True):
    """One thing to tell a student."""

    say: str  # what happened
    id: str | None = None  # of the mistake, where it names one
    private: bool = False  # it may show a hidden input or a key
    step: str | None = None  # of a quiz, that it is about
    stand_in: bool = False  # shown only where the private ones are not
    summary: bool = False  # it only repeats the parts' statuses
    advice: str = ""  # what to try
    symptom: bool = False  # its id says only how the result is wrong, and not which mistake it is
    carried: bool = False  # it says that an earlier exercise's fault was not charged again
    by_hand: bool = False  # it says that a written answer waits for a person
    provisional: bool = False  # a stand-in, until the code is run on the statement's example

    @property
    def text(self) -> str:
        space = "" if self.say.endswith("。") else " "
        return f"{self.say}{space}{self.advice}" if self.advice else self.say

    @property
    def names_a_cause(self) -> bool:
        return self.id is not None and not self.symptom


class Location(NamedTuple):
    """Where in a student's code a fault lies."""

    lines: list[int]  # none in a notebook, whose finding names the cell
    finding: Finding  # it shows the lines, and gives no answer away
    hint: str  # the edit that mends the code, if one was found
    change: str  # that edit in a word or two, alike for all who made the slip
    question: str = ""  # on the sort of edit, for when no cause is named
    places: tuple[str, ...] = ()  # of the lines that the finding shows, as feedback writes them
    on_example: tuple[Finding, ...] = ()  # to take the place of a provisional finding


class Part(msgspec.Struct, frozen=True, omit_defaults=True):
    """One step of a quiz, or one named case of an exercise."""

    name: str
    status: PartStatus
    typed: str | None = None
    read_as: str | None = None
    rule: str | None = None  # which marking rule decided
    by_hand: float | None = None  # the share of the problem that waits for a person to mark it
    files: list[str] = []  # that were handed in for it


class Mark(msgspec.Struct, frozen=True):
    id: str
    kind: str
    status: Status
    score: float
    max_score: float
    mistakes: list[str]
    feedback: str
    parts: list[Part]
    findings: list[Finding]
    file: str | None = None  # where the work is, within the submission
    line: int = 1
    marked: bool = True  # False where the score is no verdict, and a person must look
    unexplained: str | None = None  # shared by those who went wrong in the same unnamed way
    override: str | None = None  # the instructor's reason for setting the score
    held: str | None = None  # why it is not marked
    rivals: list[str] = []  # other copies of the work, which did no better than `file`
    lines: list[int] = []  # the one or two of `file` that the diagnosis points to; none if unsure
    automatic: float | None = None  # the computed score, where people have changed it
    markings: list[Marking] = []
    comments: list[str] = []
    excused: str | None = None  # why it does not count; its score is then 0

    @property
    def earned(self) -> int:
        return _earned(self.parts)

    @property
    def done(self) -> bool:
        return self.marked and self.status in DONE

    @property
    def is_carried(self) -> bool:
        return any(finding.carried for finding in self.findings)

    @property
    def share(self) -> float:
        return self.score / self.max_score if self.max_score else self.earned / len(self.parts)

    @property
    def is_share_of_parts(self) -> bool:
        """Whether counting the parts that earn tells the score."""
        return bool(self.parts) and abs(self.share - self.earned / len(self.parts)) < 1e-4

    @property
    def waiting(self) -> list[Part]:
        """The written answers that a person has yet to mark. `score` leaves their shares out."""
        return [part for part in self.parts if part.by_hand is not None]

    @property
    def is_unfinished(self) -> bool:
        """Whether a quiz has answers that cannot be judged here, nothing wrong, and more to do."""
        statuses = {part.status for part in self.parts}
        is_unjudged = "answered" in statuses or bool(self.waiting)
        return self.status == "partial" and is_unjudged and "wrong" not in statuses

    @property
    def only_waits(self) -> bool:
        """Whether it is held for its written answers, and for no other cause."""
        return any(finding.by_hand and finding.say == self.held for finding in self.findings)

    @property
    def is_in_doubt(self) -> bool:
        """Whether it is held for another cause than its written answers."""
        return not (self.marked or self.only_waits)

    def left_to_marker(self, cause: str) -> "Mark":
        """Held for its written answers. An earlier cause stands, as marking them settles none."""
        mark = self.saying([Finding(cause, by_hand=True), *self.findings])
        return replace(mark, marked=False, held=self.held or cause)

    def marked_by_hand(self, step: str, earned: float) -> "Mark":
        """With from 0 to 1 of a waiting step's share. The last such step ends the wait."""
        (share,) = (part.by_hand or 0 for part in self.waiting if part.name == step)
        status: Status = "correct" if earned >= 1 else "partial" if earned > 0 else "wrong"
        parts = [
            replace(part, status=status, by_hand=None, rule="by-hand")
            if part.name == step
            else part
            for part in self.parts
        ]
        score = round(self.score + earned * share * self.max_score, 6)
        mark = replace(self, parts=parts, score=score, status=_status(parts, score))
        if mark.waiting:
            return mark
        if self.only_waits:
            mark = replace(mark, marked=True, held=None)
        return mark.saying([each for each in mark.findings if not (each.by_hand or each.summary)])

    def worth(self, points: float) -> "Mark":
        return replace(self, score=round(self.share * points, 6), max_score=points)

    def holding(self, cause: str) -> "Mark":
        """The mark is left to a person. The cause is for the student as well as for them."""
        findings = [Finding(printable(cause)), *self.findings]
        return replace(
            self, marked=False, held=printable(cause), findings=findings, feedback=_joined(findings)
        )

    def located(self, location: Location) -> "Mark":
        """With the lines at fault, between the causes and the failing call."""
        causes = self.causes()
        rows = location.finding.say.split("\n")
        if len(location.places) == 1 and causes and f"{location.places[0]}:" in causes[-1].say:
            del rows[0]  # the cause has just named the place, and the code can follow it
        if not any(finding.names_a_cause for finding in causes):
            rows.append(location.question)
        say = "\n".join(filter(None, rows))
        pointing = [_printable(Finding(say))] if say else []
        rest = [
            _without_code_at(location.places, _printable(each))
            for old in self.findings[len(causes) :]
            for each in (old.provisional and location.on_example) or [old]
        ]
        return replace(self.saying([*causes, *pointing, *rest]), lines=location.lines)

    def causes(self) -> list[Finding]:
        """What is said of an exercise before its failing call."""
        return list(takewhile(lambda f: f.id or not (f.private or f.stand_in), self.findings))

    def saying(self, findings: list[Finding]) -> "Mark":
        return replace(self, findings=findings, feedback=_joined(findings))

    def noting(self, notes: Sequence[str]) -> "Mark":
        return self.adding([Finding(note) for note in notes])

    def adding(self, more: Sequence[Finding]) -> "Mark":
        findings = [*self.findings, *map(_printable, more)]
        return replace(self, findings=findings, feedback=_joined(findings)) if more else self


class Result(msgspec.Struct, frozen=True, kw_only=True):
    format: int = 1
    student: str
    score: float
    max_score: float
    problems: list[Mark]
    notices: list[str] = []
    confinement: dict[str, bool] | None = None
    flags: list[str] = []  # for the instructor to judge
    penalty: float = 0  # points taken off for lateness; `score` is what is left
    ignored: list[str] = []  # files that were handed in, but are neither code nor answers
    held: str | None = None  # why the total is not marked, whatever the problems' marks
    tally: Tally | None = None  # how `score` arose, from `grade`
    comments: list[str] = []  # on the work as a whole
    excused: str | None = None  # why the student has no total

    @property
    def marked(self) -> bool:
        """Whether the total is a verdict."""
        return not self.held and all(mark.marked for mark in self.problems)

    @property
    def exit_status(self) -> int:
        if not self.marked:
            return 2
        return 0 if all(mark.done for mark in self.problems) else 1


def mark_from(
    id: str,
    kind: str,
    parts: list[Part],
    findings: Sequence[Finding],
    unexplained: str | None = None,
    share: float | None = None,
) -> Mark:
    """Worth 1. By default each part is an equal share, earned whole or not at all."""
    score = _earned(parts) / len(parts) if share is None else share
    status = _status(parts, score)
    said = [_printable(each) for each in dict.fromkeys(findings) if each.say]
    mistakes = list(dict.fromkeys(each.id for each in said if each.id))
    return Mark(
        id, kind, status, score, 1, mistakes, _joined(said), parts, said, unexplained=unexplained
    )


def _status(parts: list[Part], score: float) -> Status:
    statuses = {part.status for part in parts}
    is_waiting = any(part.by_hand for part in parts)
    if statuses == {"correct"}:
        return "correct"
    if is_waiting and statuses <= {"correct", "answered"}:
        return "answered"
    if score or is_waiting or statuses == {"answered", "unanswered"}:
        return "partial"
    return next((each for each in _WITHOUT_MARKS if each in statuses), "wrong")


def _printable(finding: Finding) -> Finding:
    return replace(finding, say=printable(finding.say), advice=printable(finding.advice))


def _without_code_at(places: Sequence[str], finding: Finding) -> Finding:
    """A crash quotes its line after the place. If that line is shown above, the place will do."""
    say = finding.say
    for place in places:
        say = re.sub(f"({re.escape(printable(place))}):  .*", r"\1", say)
    return replace(finding, say=say)


def _joined(findings: list[Finding]) -> str:
    return "\n".join(finding.text for finding in findings if not finding.stand_in)


def _earned(parts: list[Part]) -> int:
    return sum(part.status in ("correct", "carried") for part in parts)
