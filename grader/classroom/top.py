"""The top of a results folder: copies of the latest marks, which people open and may edit."""

import os
import shutil
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Literal

import msgspec

from grader.classroom import interim
from grader.classroom.runs import (
    GRADES_NAME,
    SEEN_NAME,
    GradingRun,
    Row,
    draft_in,
    finished,
    last_seen,
    run_in,
)
from grader.sandbox.pools import spread, workers_for_quick
from grader.textfiles import write_whole


def as_last_shown(out: Path) -> GradingRun | None:
    """With the desk's decisions since, so that a regrade does not list those as its own doing."""
    if (folder := last_seen(out)) is None:
        return None
    run = run_in(folder)
    if interim.last_rows(out).exists():
        rows = msgspec.json.decode(interim.last_rows(out).read_bytes(), type=list[Row])
        return msgspec.structs.replace(run, rows=rows)
    return run


def has_own_grades(out: Path) -> bool:
    """Whether grades.csv is just as a run or the desk wrote it."""
    shown = (out / GRADES_NAME).read_bytes()
    originals = ((folder / GRADES_NAME).read_bytes() for folder in reversed(finished(out)))
    return interim.was_written(out, shown) or shown in originals


def show_meanwhile(out: Path, grades: bytes, rows: list[Row]) -> None:
    """Replaces grades.csv with no new run, unless someone has edited it or `grade` has yet to."""
    path = out / GRADES_NAME
    if (out / SEEN_NAME).exists() or not path.exists():
        return
    if path.read_bytes() != grades and has_own_grades(out):
        interim.note(out, grades, rows)
        write_whole(path, grades)


def is_behind(out: Path) -> bool:
    """As after a stop, or when someone's older copy of the folder was copied over it."""
    if (out / SEEN_NAME).exists() or not (out / GRADES_NAME).exists():
        return True
    last = (finished(out)[-1] / GRADES_NAME).read_bytes()
    return (out / GRADES_NAME).read_bytes() != last and has_own_grades(out)


def mark_seen(out: Path) -> None:
    (out / SEEN_NAME).unlink(missing_ok=True)


def show_latest(out: Path) -> list[Path]:
    """Shows the latest run. Returns where anything that someone had changed there is now."""
    folders, shown = finished(out), out / "results"
    latest = {path.name for path in (folders[-1] / "results").iterdir()}
    names = sorted(latest.union(path.name for path in shown.glob("*")))
    with draft_in(out) as draft:
        # All that needs disk space comes first. The rest is renaming.
        prepare = partial(_prepared, shown, [run / "results" for run in reversed(folders)], draft)
        states = dict(
            zip(names, spread(prepare, names, workers_for_quick(len(names))), strict=True)
        )
        shutil.copyfile(folders[-1] / GRADES_NAME, draft / GRADES_NAME)
        kept = _keep_edits(out, [shown / name for name in names if states[name] == "edited"])
        (draft / GRADES_NAME).replace(out / GRADES_NAME)
        interim.end(out)
        shown.mkdir(exist_ok=True)
        for name in (name for name in names if states[name] != "current"):
            # Renaming over a file makes Linux write it out at once, and the run has the originals.
            (target := shown / name).unlink(missing_ok=True)
            if name in latest:
                (draft / name).replace(target)
    return kept


def _prepared(
    shown: Path, runs: list[Path], draft: Path, name: str
) -> Literal["current", "behind", "edited"]:
    """How one file at the top stands. Any new copy goes into `draft`. The latest run is first."""
    present, new = _bytes_of(shown / name), _bytes_of(runs[0] / name)
    if present == new is not None:
        return "current"
    if new is not None:
        (draft / name).write_bytes(new)
    if present is None:
        return "edited" if os.path.lexists(shown / name) else "behind"
    return "behind" if any(_bytes_of(run / name) == present for run in runs[1:]) else "edited"


def _bytes_of(path: Path) -> bytes | None:
    with suppress(OSError):
        return path.read_bytes()
    return None


def unused_name(folder: Path, start: str, suffix: str = "") -> Path:
    stem = f"{start}-{datetime.now():%Y%m%d-%H%M%S}"
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(path for name in names if not (path := folder / f"{name}{suffix}").exists())


def _keep_edits(out: Path, results: list[Path]) -> list[Path]:
    """What is at the top and is not a copy of ours is someone's work, and is set aside."""
    sheet, others = unused_name(out, "grades-edited", ".csv"), unused_name(out, "results-kept")
    if (out / GRADES_NAME).exists() and not has_own_grades(out):
        shutil.copyfile(out / GRADES_NAME, sheet)
    for path in results:
        others.mkdir(exist_ok=True)
        path.rename(others / path.name)
    return [path for path in (sheet, others) if path.exists()]
