"""A problem's figure: curves worked out from the values that it shows."""

import numpy as np

from grader.course.expressions import Expression, Scope, Values
from grader.course.text import Text
from grader.course.yamlfile import Node
from grader.render.plot import Plot


class Figure:
    def __init__(self, node: Node, scope: Scope) -> None:
        fields = node.fields(["x", "curves", "x_label", "y_label", "describe"], ["log"])
        self._x = Expression(fields["x"], scope)
        self._labels = [Text(fields[key], scope) for key in ("x_label", "y_label", "describe")]
        self._log = "log" in fields and fields["log"].flag()
        curves = [curve.fields(["label", "y"], ()) for curve in fields["curves"].items()]
        self._curves = [
            (Text(c["label"], scope), Expression(c["y"], scope.plus(["x"]))) for c in curves
        ]

    def plot(self, values: Values) -> Plot:
        x = np.asarray(self._x(values), dtype=float)
        curves = {}
        for label, formula in self._curves:
            y = np.asarray(formula({**values, "x": x}), dtype=float)
            if (
                y.shape != x.shape
                or x.ndim != 1
                or not np.isfinite(y).all()
                or (self._log and y.min() <= 0)
            ):
                raise formula.node.error(
                    "A curve needs one finite value for each x, above 0 on a log axis."
                )
            curves[label.plain(values)] = y
        x_label, y_label, description = (text.plain(values) for text in self._labels)
        return Plot(x, curves, x_label, y_label, self._log, description)

    def texts(self) -> list[Text]:
        return [*self._labels, *(label for label, _ in self._curves)]
