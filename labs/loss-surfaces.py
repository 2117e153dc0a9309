"""MSE and cross-entropy after a three-class softmax, as two of the logits vary."""

from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes

from grader.lab import Bench, label
from grader.values import Array

PANELS = (1, 2)
_LOGITS = np.linspace(-6, 6, 49)
_WRONG = (-5, 4)  # the row and column of logits −5 for the true class and 5 for its rival


class Surfaces(NamedTuple):
    """A row for each logit of a wrong class, and a column for each of the true class."""

    mse: Array
    cross_entropy: Array


def measure(bench: Bench) -> Surfaces:
    true, rival = np.meshgrid(_LOGITS, _LOGITS)
    logits = np.stack([true, rival, np.zeros_like(true)], axis=-1).reshape(-1, 3)
    samples = bench.call("softmax", logits, like=logits)[:, None]
    mse = [bench.call("mse", np.eye(1, 3), probs) for probs in samples]
    cross_entropy = [bench.call("cross_entropy", probs, np.array([0])) for probs in samples]
    return Surfaces(np.reshape(mse, true.shape), np.reshape(cross_entropy, true.shape))


def slope_when_wrong(surface: Array) -> float:
    return float(np.hypot(*np.gradient(surface, _LOGITS, _LOGITS))[_WRONG])


def _named(surfaces: Surfaces) -> dict[str, Array]:
    return {"MSE": surfaces.mse, label("cross_entropy"): surfaces.cross_entropy}


def draw(surfaces: Surfaces, *grid: Axes) -> None:
    rival, true = _LOGITS[list(_WRONG)]
    for axes, (name, surface) in zip(grid, _named(surfaces).items(), strict=True):
        axes.grid(False)
        filled = axes.contourf(_LOGITS, _LOGITS, surface, 14, cmap="YlGnBu")
        axes.contour(filled, colors="white", linewidths=0.5)
        axes.figure.colorbar(filled, ax=axes, label=label("loss"))
        axes.plot(true, rival, "wo", markeredgecolor="black", markersize=9)
        slope = label("slope", slope=slope_when_wrong(surface))
        box = {"facecolor": "white", "edgecolor": "none", "boxstyle": "round", "alpha": 0.9}
        axes.text(true + 0.6, rival, slope, va="center", bbox=box)
        axes.set(title=name, xlabel=label("true_logit"), ylabel=label("wrong_logit"))


def report(surfaces: Surfaces) -> list[str]:
    return [
        label(
            "outcome",
            name=name,
            loss=surface[_WRONG],
            slope=slope_when_wrong(surface),
        )
        for name, surface in _named(surfaces).items()
    ]
