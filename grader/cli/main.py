"""The `grader` command."""

import io
import os
import sys
from pathlib import Path

import click

from grader import language
from grader.cli import author, instructor, student
from grader.errors import GraderError

COULD_NOT_MARK = 2


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--course",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="GRADER_COURSE",
    help="A course folder, in place of the built-in course.",
)
@click.option(
    "--lang",
    type=click.Choice(language.LANGUAGES),
    envvar="GRADER_LANG",
    help="The language; by default your system's.",
)
@click.version_option(package_name="nn-grader")
def main(course: Path | None, lang: str | None) -> None:
    """A course on training neural networks that marks itself and names the mistake.

    Start with `grader init work`. SELECT is any mix of ids, topics and assignment files.
    """
    language.current.set(lang or language.of_system())


for module in (student, instructor, author):
    for command in module.COMMANDS:
        main.add_command(command)


def run() -> None:
    """Exit status 1 means "not yet right", so no fault of ours may end that way."""
    # Our arrays are tiny, and a library's idle threads slow start-up and make forking unsafe.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        main()
    except (GraderError, OSError) as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(COULD_NOT_MARK)
    except Exception:
        import traceback

        traceback.print_exc()
        click.echo("Error: this is a fault in the grader, not in the work.", err=True)
        sys.exit(COULD_NOT_MARK)
