"""Commands for someone marking a class."""

from pathlib import Path

import click

from grader import language
from grader.cli.common import course, progress, say, select_argument
from grader.errors import GraderError

_MOST_NOTES = 20


@click.command()
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@select_argument
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="Where the results go.",
)
@click.option("--single", is_flag=True, help="PATH is one student's work.")
@click.option(
    "--roster",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A CSV of ids and names.",
)
@click.option(
    "--jobs", type=click.IntRange(1), help="Submissions at a time; by default one for each core."
)
@click.option(
    "--unconfined", is_flag=True, help="Run student code even where it cannot be confined."
)
def grade(
    path: Path,
    select: tuple[str, ...],
    out: Path,
    single: bool,
    roster: Path | None,
    jobs: int | None,
    unconfined: bool,
) -> None:
    """Mark a class: PATH holds a folder for each student.

    Writes grades.csv and a JSON result for each student. Exits with 0 whatever the scores.
    """
    from grader.classroom.collecting import collect, collect_one
    from grader.classroom.grading import Grading, grade_class
    from grader.classroom.roster import read_roster

    chosen = course()
    grading = Grading(
        chosen.root, chosen.select(select), path, out, unconfined, language.current.get()
    )
    names = read_roster(roster) if roster else None
    submissions, notes = (
        collect_one(path) if single else collect(path, chosen, [out, *filter(None, [roster])])
    )
    if not submissions:
        raise GraderError(" ".join([f"{path} holds no student's folder.", *notes[:_MOST_NOTES]]))
    with progress("Grading", len(submissions)) as advance:
        rows = grade_class(grading, submissions, names, jobs, advance)
    totals = [sum(filter(None, row.scores)) for row in rows]
    say(
        f"Graded {len(submissions)}: mean {sum(totals) / len(totals):.2f} "
        f"of {sum(grading.points.values()):g}. See {out / 'grades.csv'}."
    )
    flagged = [f"{row.student}: {' '.join(row.notes)}" for row in rows if row.notes]
    if notes or flagged:
        more = [f"… and {len(flagged) - _MOST_NOTES} more, in the notes column."] * (
            len(flagged) > _MOST_NOTES
        )
        say("\n  - ".join(["To look at:", *notes, *flagged[:_MOST_NOTES], *more]))


COMMANDS = (grade,)
