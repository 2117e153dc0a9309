"""Draws a section's figure."""

import io
from pathlib import Path

from grader import language
from grader.course.lessons import SectionFigure
from grader.course.modules import fault_in, imported
from grader.errors import GraderError, suggestion
from grader.render.pictures import blank_figure, drawable_language

_INCHES = (6.4, 3.6)


def draw(figure: SectionFigure, target: Path | io.StringIO) -> None:
    """Into a PNG, SVG or PDF file, or else as SVG text."""
    if not figure.code.is_file():
        raise figure.draw.error(f"There is no {figure.code.name} beside this file.")
    name = figure.draw.text()
    with language.using(drawable_language()):
        say = {key: label.as_written() for key, label in figure.labels.items()}
    try:
        functions = vars(imported(figure.code))
        if not callable(functions.get(name)):
            cause = f"No function in {figure.code.name} is called '{name}'."
            raise figure.draw.error(cause, suggestion(name, functions))
        with blank_figure(target, _INCHES, outlines=True) as blank:
            functions[name](blank, say)
    except GraderError:
        raise
    except Exception as error:
        if isinstance(error, OSError) and error.filename == str(target):
            raise  # the fault is in where it was to be saved
        raise fault_in(figure.code, error, f"The figure '{name}'") from error
