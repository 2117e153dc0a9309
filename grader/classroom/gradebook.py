"""grades.csv: a row for each student, a column for each problem."""

import csv
import io
from typing import NamedTuple

from grader.marking.results import Result


class Row(NamedTuple):
    """What the gradebook needs of a result. A score of None is one that a person must give."""

    student: str
    scores: list[float | None]
    notes: list[str]

    @classmethod
    def of(cls, result: Result) -> "Row":
        notes = list(result.notices)
        for mark in result.problems:
            unreadable = [part.name for part in mark.parts if part.status == "unreadable"]
            if not mark.marked:
                notes.append(f"{mark.id} was not marked: the sheet's numbers do not fit its id.")
            elif unreadable:
                notes.append(
                    f"{mark.id} is unreadable"
                    + f": {', '.join(unreadable)}" * (mark.kind == "quiz")
                    + "."
                )
        return cls(
            result.student, [mark.score if mark.marked else None for mark in result.problems], notes
        )


def gradebook(rows: list[Row], points: dict[str, float], names: dict[str, str] | None) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    named = names is not None
    writer.writerow(["student", *["name"] * named, "score", "max_score", *points, "notes"])
    for student, scores, notes in rows:
        total = None if None in scores else sum(filter(None, scores))
        numbers = [
            "" if n is None else f"{round(n, 4):.10g}"
            for n in (total, sum(points.values()), *scores)
        ]
        name = [_as_text((names or {}).get(student, ""))] * named
        writer.writerow([_as_text(student), *name, *numbers, _as_text(" ".join(notes))])
    # Excel needs the byte-order mark to read anything but ASCII; other readers are spared it.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def _as_text(cell: str) -> str:
    """Keeps a spreadsheet from running a cell as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
