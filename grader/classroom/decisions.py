"""The instructor's extensions and overrides."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from grader.classroom.collecting import Submission
from grader.classroom.lateness import with_penalty
from grader.course.assignment import Assignment, moment
from grader.course.names import normal_id
from grader.course.yamlfile import Node, load_yaml
from grader.errors import suggestion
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
    result = replace(result, problems=problems, flags=result.flags + decided.reasons)
    return with_penalty(result, submission, assignment, decided.extension, decided.submitted)
