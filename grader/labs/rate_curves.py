"""The four shapes of a loss curve, from four learning rates."""

from matplotlib.axes import Axes

from grader.labs.bench import Bench
from grader.labs.charts import legend_below
from grader.labs.regression import Regression, Training, draw_curves
from grader.language import _

_RATES, _BATCH = (0.005, 0.0003, 0.12, 0.35), 4
TICKS, PANELS = len(_RATES), (1, 1)


def measure(bench: Bench) -> dict[float, Training]:
    model = Regression(bench)
    return {lr: model.train(lr, _BATCH) for lr in _RATES}


def draw(runs: dict[float, Training], axes: Axes) -> None:
    draw_curves(axes, {f"α = {lr:g}": run for lr, run in runs.items()})
    legend_below(axes)


def figures(runs: dict[float, Training]) -> list[str]:
    return [
        _(
            "α = {lr:g}: the MSE is {excess:.2g} above the least possible after epoch {epoch}",
            lr=lr,
            excess=run.excess[-1],
            epoch=len(run.excess) - 1,
        )
        for lr, run in runs.items()
    ]


def lesson() -> str:
    return _(
        "One linear regression, in batches of 4. The shape of the curve tells you what to do with "
        "the rate. At 0.35 the loss explodes, and at 0.12 it drops at once and then stalls high, "
        "shaken by the batches: lower the rate. At 0.0003 it creeps: raise it. At 0.005 it falls "
        "fast and far."
    )
