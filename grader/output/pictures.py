"""Figures as image files."""

from itertools import cycle
from pathlib import Path

from matplotlib import font_manager, rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import LogFormatter

from grader.course.figure import Plot

_CHINESE_FONTS = (
    "Noto Sans CJK SC",
    "Noto Sans CJK JP",
    "Microsoft YaHei",
    "PingFang SC",
    "WenQuanYi Micro Hei",
)


def save_plot(plot: Plot, path: Path) -> None:
    installed = set(font_manager.get_font_names())
    fonts = ["DejaVu Sans", *(font for font in _CHINESE_FONTS if font in installed)]
    with rc_context({"font.family": fonts, "svg.fonttype": "none"}):
        figure = Figure(figsize=(6.4, 4), layout="constrained")
        axes = figure.subplots()
        # Dashes as well as colours, for print and for colour-blind readers.
        for (label, y), dashes in zip(plot.curves.items(), cycle(["-", "--", "-.", ":"])):
            axes.plot(plot.x, y, dashes, label=label, linewidth=2)
        axes.set(xlabel=plot.x_label, ylabel=plot.y_label, yscale="log" if plot.log else "linear")
        if plot.log:  # 2 and 3, not 2×10⁰ and 3×10⁰
            axes.yaxis.set_minor_formatter(LogFormatter(minor_thresholds=(1, 0.4)))
        axes.grid(alpha=0.3)
        axes.legend()
        figure.savefig(path, dpi=150)
