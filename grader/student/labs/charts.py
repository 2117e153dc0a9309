"""The look that the labs' pictures share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from matplotlib.axes import Axes

from grader import language
from grader.course.text import Text
from grader.render.pictures import BLUE, DASHES, drawable_language, drawing

GREY = "#777777"
ARROW = {"arrowstyle": "->", "color": "black"}
_COLOURS = (BLUE, "#e07b1a", "#2e9e5b", "#b8336a")


def pen(number: int, **changes: Any) -> dict[str, Any]:
    """The style of a picture's nth curve."""
    colour, dashes = _COLOURS[number % len(_COLOURS)], DASHES[number % len(DASHES)]
    return {"color": colour, "linestyle": dashes, "linewidth": 2, **changes}


def legend_below(axes: Axes, columns: int = 4) -> None:
    """One legend for the whole picture, where it covers no curve."""
    entries = axes.get_legend_handles_labels()
    axes.figure.legend(*entries, loc="outside lower center", ncols=columns, frameon=False)


@contextmanager
def panels(target: Path, title: Text, rows: int, columns: int) -> Iterator[list[Axes]]:
    with drawing(target, (min(5.4 + 2 * columns, 11), 2.2 + 2.1 * rows)) as single:
        figure = single.figure
        single.remove()
        grid: list[Axes] = list(figure.subplots(rows, columns, squeeze=False).flat)
        for axes in grid:
            axes.grid(alpha=0.3)
        with language.using(drawable_language()):
            figure.suptitle(title.plain(), size="x-large")
            yield grid
