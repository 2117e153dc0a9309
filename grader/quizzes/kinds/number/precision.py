"""How many digits of an answer are asked for, and rounding to them."""

from typing import Any, NamedTuple

import numpy as np

from grader.course.yamlfile import Node
from grader.language import _

NOISE = 1e-9


class Precision(NamedTuple):
    digits: int
    significant: bool

    def unit(self, value: Any) -> Any:
        """The size of the last place asked for."""
        if not self.significant:
            return 10.0**-self.digits
        size = np.maximum(np.abs(value), 1e-300) * (1 + NOISE)
        return 10.0 ** (np.floor(np.log10(size)) + 1 - self.digits)

    def rounded(self, value: Any, finer: int = 0) -> Any:
        """Halves go away from zero, as on paper."""
        unit = self.unit(value) / 10.0**finer
        return np.sign(value) * np.floor(np.abs(value) / unit + 0.5 + NOISE) * unit

    def text(self) -> str:
        if self.significant:
            return _("to {count} significant figures", count=self.digits)
        if self.digits > 1:
            return _("to {count} decimals", count=self.digits)
        return _("to 1 decimal") if self.digits else _("to the nearest whole number")


WHOLE = Precision(0, significant=False)


def read_precision(key: str, node: Node) -> Precision | None:
    if node.text().lower() == "exact":
        return None
    digits = node.number(least=1 if key == "figures" else 0)
    if not digits.is_integer() or digits > 12:
        raise node.error(f"'{key}' is a whole number up to 12, or 'exact'.")
    return Precision(int(digits), significant=key == "figures")


def is_numeric(value: Any, dtype_kinds: str = "iuf") -> bool:
    """By NumPy's letters: "iu" is the integers, and "f" the floats."""
    return (
        isinstance(value, int | float | np.number | np.ndarray)
        and np.asarray(value).dtype.kind in dtype_kinds
    )


def is_whole(value: Any) -> bool:
    return bool(np.all(np.abs(value - np.round(value)) <= NOISE))
