"""The figures of the lesson on hyperparameters and cross-validation."""

from collections.abc import Mapping
from itertools import product

import numpy as np
from matplotlib.figure import Figure


def grid_and_random(figure: Figure, say: Mapping[str, str]) -> None:
    trials = {
        "grid": np.array(list(product((0.15, 0.5, 0.85), repeat=2))),
        "random": np.random.default_rng(0).random((9, 2)),
    }
    panels = figure.subplots(1, 2, sharey=True)
    for axes, (name, points) in zip(panels, trials.items(), strict=True):
        axes.axvspan(0.58, 0.72, color="lightgreen", alpha=0.5)
        axes.text(0.65, 1.03, say["good"], ha="center")
        axes.vlines(points[:, 0], -0.05, points[:, 1], color="grey", linestyle=":", linewidth=0.8)
        axes.plot(*points.T, "o")
        axes.set(title=say[name], xlabel=say["matters"], xlim=(0, 1), ylim=(-0.05, 1.1))
    panels[0].set_ylabel(say["other"])


def log_draws(figure: Figure, say: Mapping[str, str]) -> None:
    axes = figure.subplots()
    rng = np.random.default_rng(1)
    axes.semilogx(rng.uniform(1e-4, 1, 40), np.ones(40), "|", markersize=30)
    axes.semilogx(10 ** rng.uniform(-4, 0, 40), np.zeros(40), "|", markersize=30)
    axes.set_yticks([1, 0], [say["uniform"], say["logarithmic"]])
    axes.set(xlabel=say["rate"], xlim=(1e-4, 1.1), ylim=(-0.7, 1.7))


def folds(figure: Figure, say: Mapping[str, str]) -> None:
    axes = figure.subplots()
    for run, fold in product(range(1, 6), repeat=2):
        name, colour = ("validation", "orange") if run == fold else ("training", "lightblue")
        axes.barh(run, 0.94, left=fold - 0.47, color=colour)
        axes.text(fold, run, say[name], ha="center", va="center")
    axes.barh(3, 1, height=4.8, left=5.9, color="lightgrey")
    axes.text(6.4, 3, say["test"], ha="center", va="center")
    axes.set(xlabel=say["fold"], ylabel=say["run"], xticks=range(1, 6), ylim=(5.6, 0.4))


def tents(figure: Figure, say: Mapping[str, str]) -> None:
    x = np.linspace(0, 1, 9)
    y = x
    for depth, axes in enumerate(figure.subplots(1, 3, sharey=True), start=1):
        y = 2 * np.maximum(y, 0) - 4 * np.maximum(y - 0.5, 0)
        axes.plot(x, y)
        axes.set(title=f"{say['layers']}: {depth}\n{say['pieces']}: {2**depth}", xlabel="x")
