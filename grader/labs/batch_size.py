"""One model and one learning rate, at four batch sizes."""

from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes

from grader.labs.bench import Bench
from grader.labs.charts import legend_below, pen
from grader.labs.regression import EPOCHS, SAMPLES, Regression, Training, draw_curves
from grader.language import _

_SIZES, _RATE = (1, 8, 64, SAMPLES), 0.01
TICKS, PANELS = len(_SIZES), (1, 2)


class Run(NamedTuple):
    updates: float
    training: Training

    @property
    def rises(self) -> int:
        """In how many epochs the loss went up."""
        return int((np.diff(self.training.excess) > 0).sum())


def measure(bench: Bench) -> dict[int, Run]:
    model = Regression(bench)
    return {
        size: Run(bench.call("updates_per_epoch", SAMPLES, size), model.train(_RATE, size))
        for size in _SIZES
    }


def draw(runs: dict[int, Run], curves: Axes, times: Axes) -> None:
    draw_curves(curves, {_("batch of {size}", size=size): runs[size].training for size in runs})
    for number, (size, run) in enumerate(runs.items()):
        bar = times.bar(str(size), 1000 * run.training.seconds, color=pen(number)["color"])
        times.bar_label(bar, [_("updates: {count:g}", count=run.updates)], padding=3, size=9)
    times.set(xlabel=_("batch size"), ylabel=_("milliseconds per epoch"))
    times.margins(y=0.1)
    times.grid(False, axis="x")
    legend_below(curves)


def figures(runs: dict[int, Run]) -> list[str]:
    return [
        _(
            "Batch of {size}: an epoch takes {time:.2f} ms (updates: {updates:g}); the loss rose "
            "in {rises} of {epochs} epochs and ended {excess:.2g} above the least possible",
            size=size,
            time=1000 * run.training.seconds,
            updates=run.updates,
            rises=run.rises,
            epochs=EPOCHS,
            excess=run.training.excess[-1],
        )
        for size, run in runs.items()
    ]


def lesson() -> str:
    return _(
        "The rate is 0.01 throughout. Small batches make many updates in an epoch, so the loss "
        "falls early, but their noise keeps it jumping. The full batch is smooth and far behind. "
        "A large batch takes less time per epoch only if its samples are handled together: a "
        "Python loop over them loses most of that gain."
    )
