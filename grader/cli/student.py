"""Commands for someone taking the course."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.common import (
    Translated,
    course,
    dir_option,
    say,
    say_wrapped,
    select_argument,
    textbook_option,
)
from grader.errors import GraderError
from grader.language import N_, _

if TYPE_CHECKING:
    from grader.practice.study import Study

student_option = click.option(
    "--student", metavar="ID", help=N_("The id that selects your numbers.")
)


@click.command(
    cls=Translated, help=N_("Write starters and an answer sheet. Never overwrites your work.")
)
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@select_argument
@student_option
def init(folder: Path, select: tuple[str, ...], student: str | None) -> None:
    from grader.practice.folder import set_up

    chosen = course()
    problems = chosen.problems(chosen.select(select))
    added = set_up(chosen, folder, problems, student)
    say(
        _(
            "Problems added to {folder}: {added}. Already there: {kept}.",
            folder=folder,
            added=len(added),
            kept=len(problems) - len(added),
        )
    )
    if problems:
        say(
            _(
                "Next, in that folder: `grader show {id}`, answer it, then `grader check`.",
                id=problems[0].id,
            )
        )


@click.command("list", cls=Translated, help=N_("List the problems, in teaching order."))
@select_argument
@click.option("--format", "form", type=click.Choice(["text", "json", "markdown"]), default="text")
def list_problems(select: tuple[str, ...], form: str) -> None:
    from grader.output.listing import listing_markdown, listing_records, listing_text
    from grader.output.records import as_json

    chosen = course()
    problems = chosen.problems(chosen.select(select))
    if form == "json":
        click.echo(as_json(listing_records(problems)), nl=False)
    else:
        say((listing_text if form == "text" else listing_markdown)(chosen, problems))


def _study(id: str, folder: Path, student: str | None, textbook: bool) -> "Study":
    from grader.practice.study import Study

    return Study(course(), id, folder, student, textbook)


@click.command(cls=Translated, help=N_("Show a problem with your numbers, or a topic's lesson."))
@click.argument("id")
@dir_option
@student_option
@textbook_option
@click.option(
    "--figure",
    type=click.Path(dir_okay=False, path_type=Path),
    help=N_("Also save its figure, as PNG, SVG or PDF."),
)
def show(id: str, folder: Path, student: str | None, textbook: bool, figure: Path | None) -> None:
    from grader.output.wrapping import unwrapped

    chosen = course()
    if id not in chosen.ids() and (lesson := chosen.lesson(id)):
        say_wrapped(lesson.title.plain(), unwrapped(lesson.text.plain()))
        return
    study = _study(id, folder, student, textbook)
    say_wrapped(study.heading, study.statement())
    if figure:
        study.save_figure(figure)


@click.command(cls=Translated, help=N_("Show a problem's first hint, or its first COUNT."))
@click.argument("id")
@click.argument("count", type=click.IntRange(1), default=1)
@dir_option
@student_option
@textbook_option
def hint(id: str, count: int, folder: Path, student: str | None, textbook: bool) -> None:
    study = _study(id, folder, student, textbook)
    say_wrapped(study.heading, study.hints(count))


@click.command(cls=Translated, help=N_("Show a problem's worked solution, with your numbers."))
@click.argument("id")
@dir_option
@student_option
@textbook_option
def explain(id: str, folder: Path, student: str | None, textbook: bool) -> None:
    study = _study(id, folder, student, textbook)
    say_wrapped(study.heading, study.solution())


@click.command(
    cls=Translated,
    help=N_(
        "Mark your own work: by default, every problem that the folder holds.\n\n"
        "Exits with 0 if all is right, 1 if not yet, and 2 if it could not be marked."
    ),
)
@select_argument
@dir_option
@textbook_option
@click.option("--format", "form", type=click.Choice(["text", "json", "junit"]), default="text")
def check(select: tuple[str, ...], folder: Path, textbook: bool, form: str) -> None:
    from grader.runner.launch import launcher

    with launcher() as children:  # first, so that it warms up during the imports below
        from grader.output import records, terminal
        from grader.practice.folder import own_work
        from grader.practice.marker import Marker, attempted

        chosen = course()
        work = own_work(chosen, folder)
        points = chosen.select(select) if select else attempted(chosen, work)
        if not points:
            nothing = _(
                "There is no work in {folder}. `grader init work` makes a folder to start in.",
                folder=folder.resolve(),
            )
            raise GraderError(" ".join([*work.notices, *work.sheet.notices(), nothing]))
        result = Marker(chosen, points, textbook=textbook).mark(work, children)
        if form == "text":
            say(terminal.result_text(result))
        else:
            click.echo((records.as_json if form == "json" else records.as_junit)(result), nl=False)
    sys.exit(result.exit_status)


COMMANDS = (init, list_problems, show, hint, explain, check)
