"""Builds a handout for a whole class, and the instructor's record of it."""

import ast
import secrets
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

import msgspec

from grader import language
from grader.classroom.autograder import autograder_zip
from grader.classroom.handout_problems import handed_out
from grader.course.assignment import Assignment, LatePolicy
from grader.course.catalogue import Course
from grader.course.exercise import Exercise
from grader.course.frozen import RECORD_NAME, Record
from grader.course.problem import Problem
from grader.course.quiz import Quiz
from grader.language import _
from grader.output.records import read_record
from grader.output.wrapping import wrapped
from grader.practice.book import HANDOUT_NAME
from grader.practice.handout import Handout
from grader.runner.pools import spread, workers_for
from grader.textfiles import write_whole


def release(
    course: Course, assignment: Assignment, out: Path, hints: bool, advance: Callable[[], None]
) -> list[str]:
    """Returns what the instructor should know. Releasing again keeps the numbers already shown."""
    earlier = read_record(out / RECORD_NAME, Record) if (out / RECORD_NAME).exists() else None
    frozen, secret = (earlier.variants, earlier.secret) if earlier else ({}, secrets.token_hex(16))
    ordered = course.problems(assignment.points)
    jobs = [(each.id, assignment.points[each.id], frozen.get(each.id)) for each in ordered]
    built = spread(partial(handed_out, course, hints), jobs, workers_for(len(jobs)))
    problems, notes = {}, []
    for problem, (stored, pool) in zip(ordered, built, strict=True):
        problems[problem.id] = stored
        if isinstance(problem, Exercise):
            notes += [
                f"{problem.id}: the handout does not test '{each.name}', which calls a reference."
                for each in problem.properties
                if each.holds.calls_references
            ]
        else:
            frozen[problem.id] = pool
        advance()
    own = [id for id in assignment.points if course.is_own(id)]
    out.mkdir(parents=True, exist_ok=True)
    record = Record(
        assignment=assignment,
        own=own,
        secret=secret,
        language=language.current.get(),
        variants=frozen,
    )
    write_whole(out / RECORD_NAME, msgspec.json.encode(record), mode=0o600)
    write_whole(
        out / "gradescope.zip", autograder_zip(course.root if own else None, record), mode=0o600
    )
    notes += _write(out / "handout", Handout(problems=problems), assignment)
    if public := _in_built_in_course(ordered):
        notes.append(
            f"Students can look up these answers in the built-in course: {', '.join(public)}."
        )
    return notes


def _write(folder: Path, handout: Handout, assignment: Assignment) -> list[str]:
    notes = []
    if (
        folder.exists()
    ):  # it may hold someone's solutions, which must be neither lost nor handed out
        names = (folder.with_name(f"earlier-handout-{number}") for number in count(1))
        earlier = folder.rename(next(path for path in names if not path.exists()))
        notes.append(f"The handout that was there is now {earlier}. The numbers are the same.")
    folder.mkdir()
    (folder / HANDOUT_NAME).write_bytes(msgspec.json.encode(handout))
    for id, problem in handout.problems.items():
        if problem.exercise:
            (folder / f"{id}.py").write_text(
                problem.pages[0][language.current.get()].start, "utf-8"
            )
    steps = _(
        "In this folder:\n\n"
        "    grader init . --student YOUR_ID\n"
        "    grader check\n"
        "    grader submit\n\n"
        "The first writes answers.ini with your own numbers. The second marks your code on public "
        "cases, and says whether your answers can be read. The third packs the file to upload."
    )
    due = _("Due {time}.", time=assignment.due.strftime("%F %R (UTC%z)")) if assignment.due else ""
    text = "\n\n".join(filter(None, [assignment.title, due, _late_policy(assignment.late), steps]))
    (folder / "README.txt").write_text(wrapped(text, 80) + "\n", "utf-8")
    return notes


def _late_policy(late: LatePolicy | None) -> str:
    if late is None:
        return ""
    lines = [_("Each day late, or part of one, costs {percent:g}%.", percent=100 * late.per_day)]
    if late.max_days is not None:
        lines.append(_("Work over {days:g} days late earns nothing.", days=late.max_days))
    return " ".join(lines)


def _in_built_in_course(problems: list[Problem]) -> list[str]:
    """Those that are built in, or are a built-in one under another name."""
    built_in = Course()
    copies = [each for each in problems if each.id not in built_in.entries]
    known = set(map(_essence, built_in.problems(built_in.entries))) if copies else set()
    return [
        each.id
        for each in problems
        if each.id in built_in.entries or each.id in built_in.references or _essence(each) in known
    ]


def _essence(problem: Problem) -> tuple[str, ...]:
    if isinstance(problem, Quiz):
        return tuple(step.definition.source for step in problem.steps.values())
    assert isinstance(problem, Exercise)
    body = problem.reference.definition.body
    return tuple(ast.unparse(line) for line in body if not isinstance(line, ast.Expr))
