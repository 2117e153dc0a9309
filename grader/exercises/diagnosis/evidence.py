"""A failing call, with the student's result beside the right one."""

from typing import Any

import numpy as np

from grader.exercises.trials import Trial
from grader.language import _
from grader.plaintext import cells, padded, shortened
from grader.values import Value, written

_MOST_ITEMS = 6
_WIDTH = 160


def call_text(function: str, trial: Trial) -> str:
    def argument(name: str, value: Any) -> str:
        if isinstance(value, np.random.Generator):
            return f"{name}=np.random.default_rng()"
        text = written(value, most=12)
        if isinstance(value, np.ndarray) and len(text) > _WIDTH:
            text = _("<array of shape {shape}>", shape=value.shape)
        return f"{name}={text}" if len(trial.arguments) > 1 else text

    return f"{function}({', '.join(argument(*pair) for pair in trial.arguments.items())})"


def side_by_side(yours: Value, expected: Value) -> tuple[str, str]:
    """With as few figures as tell the two apart, and their entries in columns."""
    for figures in range(3, 11):
        texts = [value_text(value, figures) for value in (yours, expected)]
        if texts[0] != texts[1]:
            break
    else:
        texts = [_first_difference(yours, expected), _first_difference(expected, yours)]
    top, bottom = (text.split(" ") for text in texts)
    if len(top) != len(bottom):
        return texts[0], texts[1]
    widths = [max(len(a), len(b)) for a, b in zip(top, bottom, strict=True)]
    upper, lower = (" ".join(map(str.ljust, row, widths)).rstrip() for row in (top, bottom))
    return upper, lower


def value_text(value: Any, figures: int = 4) -> str:
    return shortened(written(value, figures, _MOST_ITEMS), _WIDTH)


def _first_difference(value: Value, other: Value) -> str:
    """For results whose visible parts are the same."""
    if isinstance(value, tuple) and isinstance(other, tuple):
        for place, (a, b) in enumerate(zip(value, other, strict=False)):
            if written(a, 5) != written(b, 5):
                return f"[{place}]{_first_difference(a, b)}"
    if isinstance(value, np.ndarray) and isinstance(other, np.ndarray):
        if value.shape != other.shape:
            return _("<array of shape {shape}>", shape=value.shape)
        if value.size:
            index = np.unravel_index(np.argmax(np.abs(value - other)), value.shape)
            return f"{[int(i) for i in index]} = {written(value[index], 8)}"
    return value_text(value)


def labelled(rows: list[tuple[str, str]]) -> list[str]:
    """Indented rows whose values line up, wide characters included."""
    width = max(cells(label) for label, _text in rows)
    return [f"  {padded(label, width)}  {text}" for label, text in rows]
