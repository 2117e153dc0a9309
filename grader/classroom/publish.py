"""What goes back to the class and to the LMS, and the report for whoever teaches it."""

import shutil
from collections.abc import Callable
from pathlib import Path

import numpy as np

from grader import language
from grader.classroom import gradebook, runs
from grader.classroom.analysis import Analysis
from grader.errors import GraderError
from grader.output import pages, pictures

_MARKER = ".published"


def publish(
    folder: Path, run: runs.Run, target: Path, reveal: bool, advance: Callable[[], None]
) -> list[str]:
    """Returns a line for each thing written."""
    if target.exists() and any(target.iterdir()) and not (target / _MARKER).exists():
        raise GraderError(f"{target} holds other files. Choose another folder with --out.")
    shutil.rmtree(target / "feedback", ignore_errors=True)
    (target / "feedback").mkdir(parents=True)
    (target / _MARKER).touch()
    analysis = Analysis(list(run.assignment.points))
    ignored: dict[str, list[str]] = {}
    for row in run.rows:
        result = runs.result_in(folder, row.person.id)
        with language.using(run.language):
            page = pages.render(
                "feedback.html", title=run.assignment.title, row=row, result=result, reveal=reveal
            )
        (target / "feedback" / f"{runs.file_name(row.person.id)}.html").write_text(page, "utf-8")
        if row.handed_in:
            analysis.add(result)
        ignored |= {row.person.id: result.ignored} if result.ignored else {}
        advance()
    (target / "report.html").write_text(_report(run, analysis, ignored), "utf-8")
    lines = [
        "report.html: the class report",
        f"feedback/: a page for each student ({len(run.rows)})",
    ]
    books = {
        "canvas.csv": (gradebook.canvas(run), 2),
        "moodle.csv": (gradebook.moodle(run), 1),
        "moodle-worksheet.csv": (gradebook.moodle_worksheet(run), 1),
    }
    for name, (table, headings) in books.items():
        (target / name).unlink(missing_ok=True)
        if len(table) > headings:
            (target / name).write_bytes(gradebook.as_csv(table))
            lines.append(f"{name}: a row for each graded student ({len(table) - headings})")
    if len(lines) == 2:
        lines.append("No gradebook: to say who these students are, grade again with a --roster.")
    if left_out := len(run.rows) - len(list(gradebook.graded(run))):
        lines.append(
            f"The gradebooks give no grade to {left_out} with no readable work, or no total."
        )
    return lines


def _report(run: runs.Run, analysis: Analysis, ignored: dict[str, list[str]]) -> str:
    most, items = sum(run.assignment.points.values()), analysis.items()
    totals = analysis.totals or [0]
    with language.using("en"):
        return pages.render(
            "report.html",
            run=run,
            most=most,
            handed_in=sum(row.handed_in for row in run.rows),
            mean=np.mean(totals),
            median=np.median(totals),
            histogram=pictures.histogram(totals, most),
            scatter=pictures.difficulty([(item.mean, item.discrimination) for item in items]),
            items=items,
            named=analysis.named(),
            unexplained=analysis.unexplained(),
            ignored=ignored,
        )
