"""A class list, as a spreadsheet or an LMS saves it."""

import csv
import io
import re
from collections.abc import Iterable
from pathlib import Path

from grader import limits
from grader.course.catalogue import plain_name
from grader.course.variants import normal_id
from grader.errors import GraderError
from grader.textfiles import printable, read_text

_ID_HEADINGS = ("studentid", "studentnumber", "idnumber", "学号", "sid", "id", "username")
_NAME_HEADINGS = ("name", "fullname", "studentname", "姓名", "student")


def read_roster(path: Path) -> dict[str, str]:
    """Each student's name, by id."""
    text = read_text(path, limits.ROSTER_BYTES)
    try:
        for delimiter in ",;\t|":
            reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
            for row in reader:  # a title may stand above the headings
                headings = list(map(plain_name, row))
                whole = not any(mark in cell for cell in row for mark in ",;\t|") or len(row) > 1
                if whole and (ids := _column(headings, _ID_HEADINGS)) is not None:
                    rows = ((reader.line_num, each) for each in reader)
                    return _students(path, rows, row, ids, _column(headings, _NAME_HEADINGS))
    except csv.Error as error:
        raise GraderError(f"{path} is not a CSV file: {error}.") from error
    raise GraderError(f"{path} has no column of ids. Head one 'id', 'student id' or '学号'.")


def _column(headings: list[str], wanted: tuple[str, ...]) -> int | None:
    return next((headings.index(name) for name in wanted if name in headings), None)


def _students(
    path: Path,
    rows: Iterable[tuple[int, list[str]]],
    heading: list[str],
    ids: int,
    names: int | None,
) -> dict[str, str]:
    students: dict[str, tuple[str, str]] = {}
    for line, row in rows:
        cells = dict(enumerate(printable(" ".join(cell.split())) for cell in row))
        id, name = cells.get(ids, ""), cells.get(-1 if names is None else names, "")
        if not plain_name(id) or row == heading or row[0].lstrip().startswith("#"):
            continue
        if re.fullmatch(r"\d[.,]\d+E\+\d+", id):
            raise GraderError(
                f"{path}:{line}: the id was rounded to {id}. Format the column as text."
            )
        if students.setdefault(normal_id(id), (id, name))[1] != name:
            raise GraderError(f"{path}:{line}: the id {id} is listed twice, under different names.")
    return dict(students.values())
