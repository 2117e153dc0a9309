"""The instructor's extensions and overrides, and what lateness costs."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from grader.classroom.collecting import Submission
from grader.course.assignment import Assignment, LatePolicy, moment
from grader.course.names import normal_id
from grader.course.yamlfile import Node, load_yaml
from grader.errors import suggestion
from grader.language import _
from grader.marking.results import Result

DECISIONS_NAME = "decisions.yaml"
TEMPLATE = """\
# Your decisions. Every regrade applies them, and the grader never changes this file.
#
# s001:
#   - {extension: 2027-03-04 23:59, reason: Illness}
#   - {problem: softmax, score: 2.5, reason: Right apart from a typing slip}
#   - {submitted: 2027-03-01 22:10, reason: Sent by email}
"""


@dataclass
class Decided:
    extension: datetime | None = None
    submitted: datetime | None = None
    scores: dict[str, tuple[float, str]] = field(default_factory=dict)
    reasons: list[str] = field(default_factory=list)


def read_decisions(path: Path, assignment: Assignment, students: list[str]) -> dict[str, Decided]:
    """By student id. One that fits nobody is an error, since it would be lost in silence."""
    decisions: dict[str, Decided] = {}
    ids = {normal_id(id): id for id in students}
    for student, listed in load_yaml(path).mapping().items() if path.exists() else ():
        if normal_id(student) not in ids:
            fix = suggestion(student, students, "Use the id in grades.csv, or pass a --roster.")
            raise listed.error(f"No student is called '{student}'.", fix)
        decided = decisions.setdefault(ids[normal_id(student)], Decided())
        for node in listed.items():
            _add(decided, node, assignment)
    return decisions


def _add(decided: Decided, node: Node, assignment: Assignment) -> None:
    fields = node.fields(["reason"], ["extension", "submitted", "problem", "score"])
    reason = fields["reason"].text()
    if ("problem" in fields) != ("score" in fields) or len(fields) == 1:
        raise node.error(
            "A decision is an 'extension', a 'submitted' time, or a 'problem' with its 'score'."
        )
    for key in fields.keys() & {"extension", "submitted"}:
        setattr(decided, key, moment(fields[key], assignment.zone, as_deadline=key == "extension"))
        decided.reasons.append(f"{key.capitalize()} {fields[key].text()}: {reason.rstrip('.')}.")
    if "problem" in fields:
        id, score = fields["problem"].text(), fields["score"].number()
        if id not in assignment.points:
            raise node.error(f"'{id}' is not being graded.", suggestion(id, assignment.points))
        if score > assignment.points[id]:
            raise node.error(f"'{id}' is out of {assignment.points[id]:g}.")
        decided.scores[id] = score, reason
        decided.reasons.append(f"{id} set to {score:g}: {reason.rstrip('.')}.")


def decide(
    result: Result, submission: Submission, assignment: Assignment, decided: Decided
) -> Result:
    """The result with overrides applied, and then any late penalty."""
    problems = [
        replace(
            mark, score=decided.scores[mark.id][0], override=decided.scores[mark.id][1], marked=True
        )
        if mark.id in decided.scores
        else mark
        for mark in result.problems
    ]
    earned = sum(mark.score for mark in problems)
    days, flags = _days_late(submission, assignment, decided)
    penalty = round(earned * assignment.late.share_lost(days), 6) if assignment.late else 0
    notice = _(
        "Days late: {days}. Points taken off: {penalty:g}.", days=days, penalty=round(penalty, 2)
    )
    return replace(
        result,
        problems=problems,
        score=round(earned - penalty, 6),
        penalty=penalty,
        notices=result.notices + [notice] * bool(days),
        flags=result.flags + flags + decided.reasons,
    )


def _days_late(
    submission: Submission, assignment: Assignment, decided: Decided
) -> tuple[int, list[str]]:
    due, time = decided.extension or assignment.due, decided.submitted or submission.time
    policy = assignment.late or LatePolicy()
    if due and time:
        return policy.days(time.replace(microsecond=0) - due), []
    if not submission.late:
        return 0, []
    # Canvas says that work was late, but not by how much. Only what is certain is taken off.
    certain = int(bool(assignment.late) and not policy.grace_minutes and not decided.extension)
    counted = "It counts as one day" if certain else "Nothing is taken off"
    return certain, [f"Canvas marks this late, with no time. {counted} until you give 'submitted'."]
