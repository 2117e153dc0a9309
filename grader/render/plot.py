"""A figure as numbers, and in words for a terminal."""

from typing import NamedTuple

import numpy as np

from grader.plaintext import cells, padded
from grader.render.wrapping import unwrapped
from grader.values import Array, written


class Plot(NamedTuple):
    """A figure for one variant, ready to draw."""

    x: Array
    curves: dict[str, Array]
    x_label: str
    y_label: str
    log: bool
    description: str


_BARS = "▁▂▃▄▅▆▇█"


_SAMPLES = 7


def plot_in_words(plot: Plot) -> str:
    """The description, then each curve as a row of values and a row of bars on a shared scale."""

    def spread(count: int) -> np.ndarray[tuple[int], np.dtype[np.int64]]:
        return np.unique(np.linspace(0, len(plot.x) - 1, count).round().astype(np.int64))

    heights = np.array([np.log(y) if plot.log else y for y in plot.curves.values()])
    levels = (
        np.interp(heights, (heights.min(), heights.max()), (0, len(_BARS) - 1)).round().astype(int)
    )
    table = [[plot.x_label, *(written(x, 3) for x in plot.x[spread(_SAMPLES)]), ""]]
    for (label, y), level in zip(plot.curves.items(), levels, strict=True):
        bars = "".join(_BARS[each] for each in level[spread(16)])
        table.append([label, *(written(value, 3) for value in y[spread(_SAMPLES)]), bars])
    widths = [max(map(cells, column)) for column in zip(*table, strict=True)]
    rows = ("    " + "  ".join(map(padded, row, widths)).rstrip() for row in table)
    return "\n".join([unwrapped(plot.description), "", f"    {plot.y_label}", *rows])
