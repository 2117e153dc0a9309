"""The figures of the lesson on critical points."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.figure import Figure


def three_kinds(figure: Figure, say: Mapping[str, str]) -> None:
    u, v = np.meshgrid(np.linspace(-1, 1, 13), np.linspace(-1, 1, 13))
    kinds = {
        "minimum": ("w₁² + w₂²", u**2 + v**2),
        "maximum": ("−w₁² − w₂²", -(u**2) - v**2),
        "saddle": ("w₁² − w₂²", u**2 - v**2),
    }
    for place, (name, (formula, loss)) in enumerate(kinds.items(), start=1):
        axes: Any = figure.add_subplot(1, 3, place, projection="3d")
        axes.plot_wireframe(u, v, loss, linewidth=0.6)
        axes.plot([0], [0], [0], "ko", zorder=5)
        axes.view_init(elev=22, azim=-65)
        axes.set_box_aspect((1, 1, 1), zoom=1.2)
        axes.set_title(f"{say[name]}\n{formula}")
        axes.set_axis_off()


def taylor(figure: Figure, say: Mapping[str, str]) -> None:
    axes = figure.subplots()
    start = 0.6
    w = np.linspace(-1.6, 2.2, 100)
    # The loss is 1 − cos w, whose slope is sin w and whose second derivative is cos w.
    line = 1 - np.cos(start) + np.sin(start) * (w - start)
    parabola = line + np.cos(start) * (w - start) ** 2 / 2
    axes.plot(w, 1 - np.cos(w), color="0.3", linewidth=2, label=say["loss"])
    axes.plot(w, line, ":", label=say["line"])
    axes.plot(w, parabola, "--", label=say["parabola"])
    axes.plot(start, 1 - np.cos(start), "ko")
    axes.set(xlabel="w", ylabel=say["loss"], ylim=(-0.5, 2))
    axes.legend(loc="upper center")


def saddle_slices(figure: Figure, say: Mapping[str, str]) -> None:
    above, side = figure.subplots(1, 2)
    u, v = np.meshgrid(np.linspace(-1.5, 1.5, 80), np.linspace(-1.5, 1.5, 80))
    rings = above.contour(u, v, (1 - u * v) ** 2, [0.1, 0.5, 0.9, 1.5, 3, 6], colors="0.6")
    above.clabel(rings, fontsize=8, colors="0.3")
    distance = np.linspace(-1.4, 1.4, 60)
    for sign, style, label in ((1, "-", "[1, 1]: λ = −2"), (-1, "--", "[1, −1]: λ = 2")):
        w1, w2 = distance / np.sqrt(2), sign * distance / np.sqrt(2)
        above.plot(w1, w2, style)
        side.plot(distance, (1 - w1 * w2) ** 2, style, label=label)
    above.plot(0, 0, "ko")
    above.set(xlabel="w₁", ylabel="w₂", aspect="equal")
    side.plot(0, 1, "ko")
    side.set(xlabel=say["distance"], ylabel=say["loss"], ylim=(-0.1, 5))
    side.legend(loc="upper center")


def two_stalls(figure: Figure, say: Mapping[str, str]) -> None:
    losses, norms = figure.subplots(1, 2)
    bends = np.array([1, 10])
    steps = np.arange(41)
    for name, rate, style in (("bouncing", 0.1, "-"), ("settling", 0.07, "--")):
        # Descent on 1 + w₁² + 10w₂² multiplies each weight by a fixed factor.
        path = np.array([2, 0.2]) * (1 - 2 * rate * bends) ** steps[:, None]
        losses.plot(steps, 1 + path**2 @ bends, style, label=say[name])
        norms.plot(steps, np.linalg.norm(2 * bends * path, axis=1), style)
    losses.set(xlabel=say["step"], title=say["loss"], ylim=(0, 6))
    norms.set(xlabel=say["step"], title=say["norm"], ylim=(0, 6))
    figure.legend(loc="outside lower center", ncols=2)
