"""One model and one learning rate, at four batch sizes."""

from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes

from grader.lab import Bench, label, legend_below, pen, setting

from ._regression import SAMPLES, Regression, Training, draw_curves

_OTHER_SIZES = (1, 64, SAMPLES)
TICKS = 1 + len(_OTHER_SIZES)
PANELS = (1, 2)


class Run(NamedTuple):
    updates: float
    training: Training

    @property
    def rises(self) -> int:
        """In how many epochs the loss went up."""
        return int((np.diff(self.training.excess) > 0).sum())


def measure(bench: Bench) -> dict[int, Run]:
    model, lr, epochs = Regression(bench), setting("rate"), setting("epochs")
    return {
        size: Run(bench.call("updates_per_epoch", SAMPLES, size), model.train(lr, size, epochs))
        for size in sorted({setting("batch"), *_OTHER_SIZES})
    }


def draw(runs: dict[int, Run], curves: Axes, times: Axes) -> None:
    draw_curves(curves, {label("batch", size=size): runs[size].training for size in runs})
    for number, (size, run) in enumerate(runs.items()):
        bar = times.bar(str(size), 1000 * run.training.seconds, color=pen(number)["color"])
        times.bar_label(bar, [label("updates", count=run.updates)], padding=3, size=9)
    times.set(xlabel=label("batch_size"), ylabel=label("time"))
    times.margins(y=0.1)
    times.grid(False, axis="x")
    legend_below(curves)


def report(runs: dict[int, Run]) -> list[str]:
    return [
        label(
            "outcome",
            size=size,
            time=1000 * run.training.seconds,
            updates=run.updates,
            rises=run.rises,
            epochs=setting("epochs"),
            excess=run.training.excess[-1],
        )
        for size, run in runs.items()
    ]
