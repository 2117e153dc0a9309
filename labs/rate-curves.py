"""The four shapes of a loss curve, from four learning rates."""

from matplotlib.axes import Axes

from grader.lab import Bench, label, legend_below

from ._regression import Regression, Training, draw_curves

_RATES, _BATCH = (0.005, 0.0003, 0.12, 0.35), 4
TICKS = len(_RATES)


def measure(bench: Bench) -> dict[float, Training]:
    model = Regression(bench)
    return {lr: model.train(lr, _BATCH) for lr in _RATES}


def draw(runs: dict[float, Training], axes: Axes) -> None:
    draw_curves(axes, {f"α = {lr:g}": run for lr, run in runs.items()})
    legend_below(axes)


def report(runs: dict[float, Training]) -> list[str]:
    return [
        label(
            "outcome",
            lr=lr,
            excess=run.excess[-1],
            epoch=len(run.excess) - 1,
        )
        for lr, run in runs.items()
    ]
