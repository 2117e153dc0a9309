"""The command that turns a class's marks into feedback, gradebooks and a report."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.common import (
    FOLDER,
    NEW_FOLDER,
    asked_language,
    course_root,
    progress,
    say,
)
from grader.cli.summary import listed, show_at_top
from grader.errors import GraderError

if TYPE_CHECKING:
    from grader.classroom.runs import GradingRun
    from grader.results import Location


@click.command()
@click.argument("results", type=FOLDER)
@click.option("--out", type=NEW_FOLDER, help="Where they go; by default RESULTS/published.")
@click.option("--reveal", is_flag=True, help="Show the right answers, working and hidden inputs.")
@click.option(
    "--as-graded", is_flag=True, help="Go on though a key, the roster or grades.csv has changed."
)
def publish(results: Path, out: Path | None, reveal: bool, as_graded: bool) -> None:
    """Write feedback pages, LMS gradebooks and the class report, with every decision applied.

    The pages are in the language that you graded in. So is the report, unless you pass --lang.
    """
    from grader.classroom import inputs, runs
    from grader.classroom.lms import gradebooks
    from grader.classroom.publishing import publish as publishing

    runs.latest(results)  # a folder with no results gets no lock file
    out = out or results / "published"
    with runs.locked(results):
        publishing.check_current(results, *runs.latest(results), course_root(), as_graded)
        _apply_decisions(results)
        folder, run = runs.latest(results)
        locations, why_not = _lines_at_fault(results, folder, run, as_graded)
        is_stale = reveal and as_graded and inputs.changed_files(results, folder, course_root())
        chosen_language = asked_language() or run.language
        options = publishing.Options(
            course_root(), reveal, reveal and not is_stale, chosen_language
        )
        with progress("Publishing", len(run.rows)) as advance:
            written = publishing.publish(folder, run, locations, out, options, advance)
    listed(f"In {out}:", written)
    listed("The feedback does not point to the lines at fault, or show every result:", why_not)
    listed("Before you import:", gradebooks.advice(run))


def _apply_decisions(results: Path) -> None:
    """Those made since the last run, so that every file has the same totals."""
    from grader.classroom import runs, settling, top
    from grader.classroom.decisions import recalling

    run = runs.latest(results)[1]
    if not run.decisions:  # it keeps no computed marks, and `check_current` found no new decision
        return
    standing = recalling.gather(results, run)
    if settling.is_behind(run, standing):
        _run, changes = settling.apply_decisions(results, standing)
        count = len({student for student, *_rest in changes or ()})
        say(f"Applied the new decisions. Students whose marks changed: {count}.")
    elif not top.is_behind(results):
        return
    show_at_top(results, "publish", lambda grades: say(f"The marks are in {grades}."))


def _lines_at_fault(
    results: Path, folder: Path, run: "GradingRun", as_graded: bool
) -> tuple[dict[str, dict[str, "Location"]], list[str]]:
    """Or why there are none, which never keeps marks from being published."""
    from grader.classroom.inputs import changed_files
    from grader.classroom.publishing.lines import ClassSearch

    search = ClassSearch(folder, run)
    if not search.students:
        return {}, []
    if as_graded and changed_files(results, folder, course_root()):
        return {}, ["Files have changed since the last run, so a line might not fit its mark."]
    try:
        with progress("Finding lines", search.students) as advance:
            return search.run(course_root(), advance), []
    except (GraderError, OSError) as error:
        return {}, [str(error)]


COMMANDS = (publish,)
