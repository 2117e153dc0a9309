"""Experiments on the student's own functions."""

import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.common import Translated, course_root, dir_option, progress, say, say_wrapped
from grader.errors import GraderError
from grader.labs.catalogue import LABS, Lab
from grader.language import N_, _

if TYPE_CHECKING:
    from grader.engine.problem_set import ProblemSet
    from grader.labs.bench import Functions

    Source = tuple[AbstractContextManager[Functions], str]  # with a note to head the text

_CANNOT_RUN = {"unanswered", "unreadable", "error", "timeout"}


def _completions(_context: click.Context, _argument: object, start: str) -> list[str]:
    return [id for id in LABS if id.startswith(start)]


@click.command(
    cls=Translated, help=N_("Run an experiment on your own functions, or list the experiments.")
)
@click.argument("id", required=False, shell_complete=_completions)
@dir_option
@click.option("--reference", is_flag=True, help=N_("Run on the course's functions, for a lecture."))
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help=N_("Also save its figure, as PNG, SVG or PDF."),
)
def lab(id: str | None, folder: Path, reference: bool, out: Path | None) -> None:
    from grader.labs.listing import lab_named, lacking, listing
    from grader.student.folder import open_problem_set
    from grader.student.history import History

    problem_set = open_problem_set(course_root(), folder)
    if id is None:
        say(listing(problem_set, History.of(folder)))
        return
    chosen = lab_named(id)
    if out:
        from grader.render.pictures import require_picture_name

        require_picture_name(out)
    if not reference and (cause := lacking(chosen, problem_set)):
        raise GraderError(cause)
    source = _references(problem_set) if reference else _own(chosen, problem_set, folder)
    _run(chosen, source, [folder / "labs" / f"{id}.png", *filter(None, [out])])


def _references(problem_set: "ProblemSet") -> "Source":
    return nullcontext(problem_set.references()), _("This run used the course's functions.")


def _own(chosen: Lab, problem_set: "ProblemSet", folder: Path) -> "Source":
    """Marks first, in a child, so that code which hangs or crashes never runs in this process."""
    from grader.engine.stages import Engine
    from grader.labs.loading import loaded, rehearsed
    from grader.render.terminal import mark_text
    from grader.sandbox.launch import open_launcher
    from grader.student.folder import remember

    work, engine = (
        problem_set.own_work(folder),
        Engine(problem_set, dict.fromkeys(chosen.needs, 1.0)),
    )
    with open_launcher() as launcher:
        marks = engine.mark(work, launcher).problems
        remember(folder, marks)
        wrong = [mark for mark in marks if mark.status != "correct"]
        for mark in wrong:
            say(mark_text(mark).rstrip() + "\n")
        if stuck := [m.id for m in wrong if _CANNOT_RUN & {part.status for part in m.parts}]:
            say(_("The lab can run once these do: {names}.", names=", ".join(stuck)))
            if absent := " ".join(id for id in stuck if not work.files_for(id)):
                say(_("To add the starters, run `grader init . {names}`.", names=absent))
            sys.exit(1)
        job = rehearsed(work, problem_set, marks, launcher)
    note = _(
        "Not right yet: {names}. The lab ran anyway, so see where it departs from the text.",
        names=", ".join(mark.id for mark in wrong),
    )
    return loaded(job), note if wrong else ""


def _run(chosen: Lab, source: "Source", pictures: list[Path]) -> None:
    from grader.labs.bench import Bench, Stopped
    from grader.labs.running import contained, experiment, save

    (opened, note), module, title = source, experiment(chosen), _(chosen.title)
    try:
        with contained(), opened as functions, progress(title, module.TICKS) as tick:
            measured = module.measure(Bench(functions, tick=tick))
    except Stopped as error:
        say(str(error))
        sys.exit(1)
    say_wrapped(title, save(chosen, measured, note, pictures))
    say("\n" + _("The picture is in {file}.", file=pictures[-1]))


COMMANDS = (lab,)
