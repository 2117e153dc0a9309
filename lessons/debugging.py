"""The figures of the lesson on debugging."""

from collections.abc import Mapping

import numpy as np
from matplotlib.figure import Figure


def first_losses(figure: Figure, say: Mapping[str, str]) -> None:
    noise = np.random.default_rng(0).normal(size=(2000, 10))
    spreads = np.linspace(0, 6, 25)
    # The scores are random, so any class will do as the true one.
    losses = [np.mean(np.logaddexp.reduce(s * noise, axis=1) - s * noise[:, 0]) for s in spreads]
    axes = figure.subplots()
    axes.plot(spreads, losses, linewidth=2)
    axes.axhline(np.log(10), color="grey", linestyle="--")
    axes.text(6, 1.6, say["guess"], ha="right")
    axes.text(4.8, 8.5, say["sure"], ha="right")
    axes.set(xlabel=say["spread"], ylabel=say["loss"], ylim=(0, None))


def one_batch(figure: Figure, say: Mapping[str, str]) -> None:
    labels = np.array([0, 1, 0, 1])
    axes = figure.subplots()
    for name, rows, dashes in (("floor", [0, 1, 2, 2], "--"), ("sound", [0, 1, 2, 3], "-")):
        x, w, losses = np.eye(4)[rows], np.zeros(4), []
        for _ in range(150):
            p = 1 / (1 + np.exp(-x @ w))
            losses.append(-np.log(np.where(labels, p, 1 - p)).mean())
            w -= 2 * x.T @ (p - labels) / 4
        axes.plot(losses, dashes, linewidth=2, label=say[name])
    axes.set(xlabel=say["step"], ylabel=say["loss"], ylim=(0, None))
    axes.legend()


def labelled_points(figure: Figure, say: Mapping[str, str]) -> None:
    rng = np.random.default_rng(0)
    labels = np.arange(60) % 3
    points = np.array([[2, 0], [-1, 2], [-1, -2]])[labels] + 0.6 * rng.normal(size=(60, 2))
    versions = {"own": labels, "other": rng.permutation(labels)}
    for axes, (name, shown) in zip(figure.subplots(1, 2), versions.items(), strict=True):
        for label, marker in enumerate("o^x"):
            axes.plot(*points[shown == label].T, marker)
        axes.set(title=say[name], xticks=[], yticks=[])


def gradient_norms(figure: Figure, say: Mapping[str, str]) -> None:
    axes = figure.subplots()
    for name, style in (("even", "o-"), ("fading", "s--")):
        norms = _norms_by_layer(is_tanh=name == "even")
        axes.semilogy(range(1, 9), norms, style, linewidth=2, label=say[name])
    axes.set(xlabel=say["layer"], ylabel=say["norm"])
    axes.legend()


def _norms_by_layer(is_tanh: bool) -> list[float]:
    rng = np.random.default_rng(0)
    weights = rng.normal(size=(8, 32, 32)) / np.sqrt(32)
    outputs = [rng.normal(size=(64, 32))]
    for W in weights:
        z = outputs[-1] @ W.T
        outputs.append(np.tanh(z) if is_tanh else 1 / (1 + np.exp(-z)))
    error = rng.normal(size=(64, 32)) / 64
    norms: list[float] = []
    for layer in reversed(range(8)):
        a = outputs[layer + 1]
        error = error * (1 - a**2 if is_tanh else a * (1 - a))
        norms.insert(0, float(np.linalg.norm(error.T @ outputs[layer])))
        error = error @ weights[layer]
    return norms


def three_rates(figure: Figure, say: Mapping[str, str]) -> None:
    steps = np.arange(21)
    axes = figure.subplots()
    for rate, dashes in ((1.1, "--"), (0.001, ":"), (0.1, "-")):
        losses = (1 - 2 * rate) ** (2 * steps)
        axes.semilogy(steps, losses, dashes, linewidth=2, label=f"{say['rate']} {rate}")
    axes.set(xlabel=say["step"], ylabel=say["loss"], xticks=steps[::5])
    axes.legend()


def leaked_scale(figure: Figure, say: Mapping[str, str]) -> None:
    values = np.array([1.0, 3.0, 11.0])
    top, bottom = figure.subplots(2, sharex=True)
    for axes, name, source in ((top, "fair", values[:2]), (bottom, "leaky", values)):
        scaled = (values - source.mean()) / source.std()
        axes.plot(scaled[:2], [0, 0], "o", markersize=10, label=say["training"])
        axes.plot(scaled[2:], [0], "^", markersize=10, label=say["test"])
        axes.set(title=say[name], yticks=[])
    bottom.set(xlabel=say["value"], xticks=range(-1, 10))
    bottom.legend(loc="center right")
