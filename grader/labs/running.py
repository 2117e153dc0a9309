"""Finds a lab's experiment, and saves its picture and its text."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, cast

import matplotlib
import numpy as np

from grader.labs.bench import Bench
from grader.labs.catalogue import Lab
from grader.labs.charts import panels
from grader.textfiles import write_whole


class Experiment(Protocol):
    """What each lab's module defines."""

    TICKS: int  # how often `measure` advances the progress bar
    PANELS: tuple[int, int]  # rows and columns of axes, which `draw` gets after the measurements
    measure: Callable[[Bench], Any]
    draw: Callable[..., None]
    figures: Callable[[Any], list[str]]  # what was measured, a line each
    lesson: Callable[[], str]


def experiment(lab: Lab) -> Experiment:
    return cast(Experiment, import_module(f"grader.labs.{lab.id.replace('-', '_')}"))


@contextmanager
def contained() -> Iterator[None]:
    """Overflow is part of the show, and a student's own plots must not open or restyle ours."""
    matplotlib.use("agg")
    with matplotlib.rc_context(), np.errstate(all="ignore"), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        yield


def save(lab: Lab, measured: Any, note: str, pictures: list[Path]) -> str:
    """Returns the text, which goes beside the first picture."""
    module = experiment(lab)
    pictures[0].parent.mkdir(exist_ok=True)
    with contained():
        figures = "\n".join(f"- {line}" for line in module.figures(measured))
        text = "\n\n".join(filter(None, [note, figures, module.lesson()]))
        write_whole(pictures[0].with_suffix(".txt"), f"{text}\n".encode())
        for picture in pictures:
            with panels(picture, lab.title, *module.PANELS) as axes:
                module.draw(measured, *axes)
    return text
