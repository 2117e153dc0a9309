"""The instructor's extensions and overrides, and their word on what was held."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from grader.classroom import runs
from grader.classroom.intake.collecting import Submission
from grader.classroom.intake.matching import Directory
from grader.classroom.intake.owners import Owner
from grader.classroom.intake.parcels import Parcel
from grader.classroom.intake.roster import Person
from grader.classroom.lateness import with_penalty
from grader.course.assignment import Assignment, moment
from grader.course.names import normal_id
from grader.course.yamlfile import Node, load_yaml
from grader.errors import suggestion
from grader.results import Mark, Result

DECISIONS_NAME = "decisions.yaml"
TEMPLATE = """\
# Your decisions. Every regrade applies them, and the grader never changes this file.
#
# s001:
#   - {extension: 2027-03-04 23:59, reason: Illness}
#   - {problem: PROBLEM_ID, score: 2.5, reason: Right apart from a typing slip}
#   - {submitted: 2027-03-01 22:10, reason: Sent by email}
#   - {work: final.zip, reason: Their name is in the report}
#   - {accept: true, reason: The held marks are right as they were computed}
"""
Hold = tuple[str, str | None]  # a problem, or nothing for the total, and the cause
_KEYS = ("extension", "submitted", "problem", "score", "work", "accept")


@dataclass
class Decided:
    extension: datetime | None = None
    submitted: datetime | None = None
    scores: dict[str, tuple[float, str]] = field(default_factory=dict)
    reasons: list[str] = field(default_factory=list)
    acceptances: list[str] = field(default_factory=list)  # the note for each `accept`
    seen: set[Hold] | None = None  # what was held before the last of those, where that is known

    def accepts(self, problem: str, cause: str | None) -> bool:
        """Whether a held mark stands as it was computed. For a total, `problem` is empty."""
        return bool(self.acceptances) and (self.seen is None or (problem, cause) in self.seen)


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


def recall_holds(out: Path, decisions: dict[str, Decided]) -> None:
    """Ties each `accept` to the holds that the runs before it had shown."""
    waiting = {student: decided for student, decided in decisions.items() if decided.acceptances}
    for folder in runs.finished(out):
        if not waiting:
            return
        notes = {row.person.id: row.notes for row in runs.run_in(folder).rows}
        for student in waiting.keys() & notes.keys():
            decided = waiting[student]
            if set(decided.acceptances) <= set(notes[student]):  # it was written before this run
                del waiting[student]
                continue
            result = runs.result_in(folder, student)
            holds = {(mark.id, mark.held) for mark in result.problems if not mark.marked}
            decided.seen = {*(decided.seen or ()), *holds, ("", result.held)}


def decided_owners(
    path: Path, parcels: list[Parcel], roster: Directory | None
) -> tuple[list[Owner], list[Parcel]]:
    """The owners that the instructor has named, and the parcels that are left."""
    by_name = {name: parcel for parcel in parcels for name in parcel.items}
    owners: dict[tuple[str, str], Owner] = {}
    for student, listed in load_yaml(path).mapping().items() if path.exists() else ():
        for node in listed.items():
            if not (work := node.fields(["reason"], _KEYS).get("work")):
                continue
            if not (parcel := by_name.get(work.text())):
                fix = suggestion(work.text(), by_name, "Give the name of its file or folder.")
                raise work.error(f"Nothing in the download is called '{work.text()}'.", fix)
            people = roster.having("id", normal_id(student)) if roster else [Person(student)]
            if not people:
                ids = [person.id for person in roster.people] if roster else []
                fix = suggestion(student, ids, "Add them to it.")
                raise listed.error(f"'{student}' is not on the roster.", fix)
            owner = Owner(parcel, people[0], people[0], is_listed=bool(roster))
            owners[parcel.name, people[0].id] = owner
    settled = {name for name, _student in owners}
    return list(owners.values()), [parcel for parcel in parcels if parcel.name not in settled]


def _add(decided: Decided, node: Node, assignment: Assignment) -> None:
    fields = node.fields(["reason"], _KEYS)
    reason = fields["reason"].text()
    if ("problem" in fields) != ("score" in fields) or len(fields) == 1:
        raise node.error(
            "A decision is an 'extension', a 'submitted' time, a 'problem' with its 'score', "
            "the name of their 'work', or 'accept: true'."
        )
    if "work" in fields:
        decided.reasons.append(f"Given {fields['work'].text()}: {reason.rstrip('.')}.")
    if "accept" in fields and fields["accept"].flag():
        decided.acceptances.append(f"Accepted as computed: {reason.rstrip('.')}.")
        decided.reasons.append(decided.acceptances[-1])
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
    problems = [_decided(mark, decided) for mark in result.problems]
    result = replace(result, problems=problems, flags=result.flags + decided.reasons)
    total = with_penalty(result, submission, assignment, decided.extension, decided.submitted)
    if total.held and decided.accepts("", total.held):
        return replace(total, held=None, flags=result.flags)  # without the advice on the hold
    return total


def _decided(mark: Mark, decided: Decided) -> Mark:
    if mark.id in decided.scores:
        score, reason = decided.scores[mark.id]
        mark = replace(mark, score=score, override=reason)
    elif not decided.accepts(mark.id, mark.held):
        return mark
    findings = [finding for finding in mark.findings if finding.say != mark.held]
    feedback = mark.feedback.removeprefix(mark.held or "").lstrip("\n")
    return replace(mark, marked=True, held=None, findings=findings, feedback=feedback)
