"""The results folder. A run is built apart and added in one step, and is never changed after."""

import hashlib
import re
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import msgspec

from grader.classroom.roster import Person
from grader.course.assignment import Assignment
from grader.errors import GraderError
from grader.marking.results import Result
from grader.output.records import read_record
from grader.textfiles import write_whole

RUN_NAME = "run.json"


class Row(msgspec.Struct):
    """A student's line in the gradebook. A score of None is one that a person must give."""

    person: Person
    handed_in: bool  # anything that could be read
    scores: dict[str, float | None]
    penalty: float
    total: float | None
    notes: list[str]

    @classmethod
    def of(cls, person: Person, handed_in: bool, result: Result) -> "Row":
        scores = {mark.id: mark.score if mark.marked else None for mark in result.problems}
        total = result.score if result.marked else None
        return cls(person, handed_in, scores, result.penalty, total, result.notices + result.flags)


class Run(msgspec.Struct, frozen=True, kw_only=True):
    format: int = 1
    graded: datetime
    course: str | None
    language: str
    assignment: Assignment
    rows: list[Row]
    notes: list[str]
    roster: list[list[str]]


def file_name(student: str) -> str:
    """A name that is safe on any system. Only an odd id is changed, and then kept distinct."""
    safe = re.sub(r'[\x00-\x1f<>:"/\\|?*]|^\.', "_", student)[:60]
    return safe if safe == student else f"{safe}-{hashlib.sha256(student.encode()).hexdigest()[:8]}"


def secret(out: Path, released: str | None = None) -> str:
    """Test inputs follow from this: nobody can memorise them, and a regrade repeats them."""
    path = out / "secret"
    if not path.exists():
        out.mkdir(parents=True, exist_ok=True)
        write_whole(path, f"{released or secrets.token_hex(16)}\n".encode(), mode=0o600)
    return path.read_text().strip()


def finished(out: Path) -> list[Path]:
    """The runs' folders, oldest first."""
    return sorted(
        (path for path in out.glob("runs/*") if path.name.isdigit()), key=lambda p: int(p.name)
    )


def latest(out: Path) -> tuple[Path, Run]:
    if not (folders := finished(out)):
        raise GraderError(f"{out} holds no results. It is the --out of `grader grade`.")
    return folders[-1], read_record(folders[-1] / RUN_NAME, Run)


def result_in(folder: Path, student: str) -> Result:
    return read_record(folder / "results" / f"{file_name(student)}.json", Result)


@contextmanager
def new_run(out: Path) -> Iterator[Path]:
    """Yields a folder to fill, which then becomes the latest run and is copied to the top."""
    (out / "runs").mkdir(parents=True, exist_ok=True)
    for stale in out.glob("runs/.draft-*"):
        shutil.rmtree(stale, ignore_errors=True)
    with tempfile.TemporaryDirectory(
        prefix=".draft-", dir=out / "runs", ignore_cleanup_errors=True
    ) as name:
        draft = Path(name)
        for part in ("results", "work"):
            (draft / "run" / part).mkdir(parents=True)
        yield draft / "run"
        # All that needs disk space comes first. The rest is renaming.
        shutil.copytree(draft / "run/results", draft / "results", copy_function=shutil.copyfile)
        shutil.copyfile(draft / "run/grades.csv", draft / "grades.csv")
        earlier = finished(out)
        _keep_edits(out, earlier)
        (draft / "run").rename(out / "runs" / str(int(earlier[-1].name) + 1 if earlier else 1))
        (draft / "grades.csv").replace(out / "grades.csv")
        if (out / "results").exists():
            (out / "results").rename(draft / "replaced")
        (draft / "results").rename(out / "results")


def _keep_edits(out: Path, earlier: list[Path]) -> None:
    """What is at the top and is not a copy of ours is someone's work, and is set aside."""
    sheet, results = out / "grades.csv", out / "results"
    stamp = datetime.now().strftime("%Y%m%d-%H%M%S")
    if sheet.exists() and not any(
        sheet.read_bytes() == (run / sheet.name).read_bytes() for run in reversed(earlier)
    ):
        shutil.copyfile(sheet, out / f"grades-edited-{stamp}.csv")
    for path in results.glob("*"):
        if not any((run / "results" / path.name).exists() for run in reversed(earlier)):
            (out / f"results-kept-{stamp}").mkdir(exist_ok=True)
            path.rename(out / f"results-kept-{stamp}" / path.name)
