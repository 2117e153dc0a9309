"""Draws a section's figure."""

import io
import warnings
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
    # A browser has fonts of its own for a language that Matplotlib cannot draw.
    is_text = isinstance(target, io.StringIO) and drawable_language() != language.current.get()
    with language.using(language.current.get() if is_text else drawable_language()):
        say = {key: label.as_written() for key, label in figure.labels.items()}
    try:
        functions = vars(imported(figure.code))
        if not callable(functions.get(name)):
            cause = f"No function in {figure.code.name} is called '{name}'."
            raise figure.draw.error(cause, suggestion(name, functions))
        with warnings.catch_warnings():
            if is_text:
                warnings.filterwarnings("ignore", "Glyph .* missing")
            with blank_figure(target, _INCHES, outlines=not is_text) as blank:
                functions[name](blank, say)
    except GraderError:
        raise
    except Exception as error:
        if isinstance(error, OSError) and error.filename == str(target):
            raise  # the fault is in where it was to be saved
        raise fault_in(figure.code, error, f"The figure '{name}'") from error
