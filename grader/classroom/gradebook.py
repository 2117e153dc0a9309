"""Marks as spreadsheets: our own, what changed in a regrade, and those that an LMS imports."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Any

from grader.classroom.runs import Row, Run
from grader.course.names import plain_name

Table = list[Sequence[Any]]  # of text, numbers and None


def as_csv(table: Table) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(cell, row) for row in table)
    # Excel needs the byte-order mark to read anything but ASCII; other readers are spared it.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def cell(value: str | float | None) -> str:
    if not isinstance(value, str):
        return "" if value is None else f"{round(value, 4):.10g}"
    # A spreadsheet would run such text as a formula. A lone dash is Moodle's empty cell.
    return (
        f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) and value != "-" else value
    )


def grades(run: Run) -> Table:
    points = run.assignment.points
    named, timed = any(row.person.name for row in run.rows), bool(run.assignment.late)
    return [
        [
            "student",
            *["name"] * named,
            "score",
            "max_score",
            *points,
            *["late_penalty"] * timed,
            "notes",
        ],
        *(
            [
                *(row.person.id, *[row.person.name] * named, row.total, sum(points.values())),
                *(*row.scores.values(), *[row.penalty] * timed, " ".join(row.notes)),
            ]
            for row in run.rows
        ),
    ]


def changes(before: Run, after: Run) -> Table:
    """A line for each mark that differs, and for each total."""

    def marks(run: Run) -> dict[tuple[str, str], float | None]:
        return {
            (row.person.id, what): score
            for row in run.rows
            for what, score in (*row.scores.items(), ("(total)", row.total))
        }

    old, new = marks(before), marks(after)
    return [
        [*key, old.get(key), new.get(key)] for key in {**new, **old} if old.get(key) != new.get(key)
    ]


def graded(run: Run) -> Iterable[tuple[Row, float]]:
    """An LMS takes a blank as erasing a grade, so those without one are left out."""
    for row in run.rows:
        if row.total is not None and (row.handed_in or row.total):
            yield row, round(row.total, 2)


def canvas(run: Run) -> Table:
    # Canvas drops a column with a name such as "Final Score", taking it for one of its totals.
    title = re.sub(
        r"\b(Current|Final) (?=Score|Points|Grade)", r"\1-", run.assignment.title or "Assignment"
    )
    return [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title],
        ["Points Possible", "", "", "", "", sum(run.assignment.points.values())],
        *(
            # A student number must never stand under ID, where it could be another user's.
            [who.name, who.canvas, "" if who.canvas else who.id, who.login, "", total]
            for row, total in graded(run)
            if not (who := row.person).moodle or who.canvas
        ),
    ]


def moodle(run: Run) -> Table:
    """One unknown identity aborts Moodle's import, so a number of the LMS's own is never given."""
    rows = [(row.person, total) for row, total in graded(run)]
    by_email = all(who.email for who, _total in rows)
    return [
        ["Email address" if by_email else "ID number", run.assignment.title or "Assignment"],
        *(
            [who.email if by_email else who.id, total]
            for who, total in rows
            if by_email
            or not (
                who.id.removeprefix("unlisted-") in (who.canvas, who.moodle)
                or who.id.endswith(f" {who.moodle}")
            )
        ),
    ]


def moodle_worksheet(run: Run) -> Table:
    """The instructor's own grading worksheet, if that was the roster, with its grades filled in."""
    headings = [plain_name(heading) for row in run.roster[:1] for heading in row]
    if not {"identifier", "grade"} <= set(headings):
        return []
    totals = {row.person.moodle: total for row, total in graded(run)}
    table: Table = [run.roster[0]]
    for row in filter(any, run.roster[1:]):
        cells: dict[str, str | float] = dict(zip(headings, row, strict=False))
        if (total := totals.get(re.sub(r"\D", "", str(cells["identifier"])))) is not None:
            ours = sum(run.assignment.points.values())
            theirs = float(str(cells.get("maximumgrade") or ours).replace(",", "."))
            cells["grade"] = round(total * theirs / ours, 2) if ours else 0
        table.append([cells.get(heading, "") for heading in headings])
    return table
