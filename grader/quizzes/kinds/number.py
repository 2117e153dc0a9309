"""A number, a vector or a matrix: to some decimals, to some significant figures, or exact."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from grader import language
from grader.course.expressions import Scope, as_array
from grader.course.yamlfile import Node
from grader.language import _
from grader.quizzes.kinds.step import Shown, Step
from grader.quizzes.precision import NOISE, Precision
from grader.quizzes.typed.blanks import Answer, NumberBlank
from grader.quizzes.typed.numbers import described
from grader.results import Finding
from grader.values import Array, written

_FINER_PLACES = (0, 1, 2)  # beyond these, a rounding barely moves a fair variant
_MOST_DRIFT = 3
_NEAR = 0.05
_TINY = 1e-11


class Number(Step):
    extra_keys = ("decimals", "figures", "unit")
    shows_copying = True
    precision: Precision | None = None

    def __init__(self, name: str, fields: dict[str, Node], scope: Scope) -> None:
        super().__init__(name, fields, scope)
        self.definition = self.define(fields["value"], scope)
        self.unit = fields["unit"].text() if "unit" in fields else ""
        self._remembered = lru_cache(maxsize=512, typed=True)(self._roundings)

    def normalised(self, value: Any) -> Any:
        value = as_array(list(value) if isinstance(value, tuple) and self.asked else value)
        if self.asked and not (_is_numeric(value) and np.ndim(value) <= 2 and np.size(value)):
            fix = "For words, use a 'choice' step; to hide a step, start its name with _."
            raise self.definition.node.error(
                f"'{self.name}' is not a number, vector or matrix.", fix
            )
        return value

    def roundings(self, value: Any) -> list[Any]:
        return (self._remembered if isinstance(value, float) else self._roundings)(value)

    def _roundings(self, value: Any) -> list[Any]:
        # Whole-number precision is for results: nobody rounds 937.5 on the way to a ceiling.
        if (
            not self.precision
            or not _is_numeric(value, "f")
            or not (self.precision.digits or self.asked)
        ):
            return [value]
        found = [value]
        for finer in _FINER_PLACES:
            rounded = self.precision.rounded(value, finer)
            if not self.differs(rounded, value):
                break
            found.append(rounded)
        return found

    def unfair(self, key: Any, reachable: Sequence[Any]) -> str | None:
        if not np.isfinite(key).all():
            return "is not finite"
        unit = self._unit(key)
        if not self.precision and self.differs(np.round(key, 6), key):
            return "has no short exact form, so it needs 'decimals' or 'figures'"
        if self.precision and np.any((np.abs(key) > _TINY) & (self.precision.rounded(key) == 0)):
            return "rounds to zero, so it needs 'figures' or more 'decimals'"
        # What is left when equal floats cancel has few binary digits, and no true figures.
        residue = (np.abs(key) < _TINY) & (np.frexp(key)[0] * 2**16 % 1 == 0) & (key != 0)
        if self.precision and self.precision.significant and np.any(residue):
            return "cannot be told from zero, so it needs 'decimals'"
        if any(np.shape(value) != np.shape(key) for value in reachable) or not np.all(
            np.abs(np.array(reachable) - key) <= _MOST_DRIFT * unit + self._slack(key)
        ):
            return "moves by over three units of its last place when earlier steps are rounded"
        return None

    def instruction(self, shown: Shown) -> str:
        shape = np.shape(shown.key)
        size = described(shape) if shape else ""
        unit = _("in {unit}", unit=self.unit) if self.unit else ""
        precision = self._stated_precision(shown.key)
        return _(", ").join(
            filter(None, [size, unit, precision.text() if precision else _("exact")])
        )

    def blank(self, shown: Shown) -> NumberBlank:
        may_be_a_count = self._stated_precision(shown.key) in (None, (0, False))
        return NumberBlank(np.shape(shown.key), may_be_a_count, self.unit)

    def read(self, text: str, shown: Shown) -> list[Answer]:
        """Only a true count may be typed as one, such as 1.930 for 1930."""
        is_count = not np.any(self._unit(shown.key))
        return NumberBlank(np.shape(shown.key), is_count, self.unit).read(text)

    def write(self, value: Any, shown: Shown) -> str:
        precision = self._precision_for(value)
        rounded = precision.rounded(value) if precision else np.round(value * 1.0, 10)
        return written(rounded + 0.0, figures=13)

    def accepts(self, answer: Any, values: Sequence[Any]) -> bool:
        return bool(self._right_entries(answer, values).all())

    def differs(self, value: Any, key: Any) -> bool:
        if np.shape(value) != np.shape(key):
            return True
        with np.errstate(all="ignore"):
            return not (abs(value - key) <= self._slack(key)).all()

    def made_up(self, shown: Shown) -> list[str]:
        return [written(np.full(np.shape(shown.key), number)) for number in (0, 1, 100)]

    def can_be_typed(self, value: Any, key: Any) -> bool:
        return np.shape(value) == np.shape(key) and bool(np.isfinite(value).all())

    def carry(self, answer: Array, shown: Shown) -> Any:
        # A wild value could make a later formula, such as 2**n, run without end.
        if np.abs(answer).max() > 1000 * max(np.abs(shown.key).max(), 1):
            return None
        is_count = _is_numeric(shown.key, "iu") and _is_whole(answer)
        value = answer.astype(np.int64) if is_count else answer
        return value if value.ndim else value.item()

    def is_near_miss(self, answer: Array, values: Sequence[Any]) -> bool:
        key = values[0]
        near = np.abs(answer - key) <= _NEAR * np.abs(key)
        slipped_once = answer.size > 1 and (~near).sum() == 1 and np.any(answer * near)
        return bool(
            near.all()
            or slipped_once
            or self._is_coarse(answer, values)
            or self.accepts(-answer, values)
        )

    def findings(self, answer: Array, values: Sequence[Any], shown: Shown) -> list[Finding]:
        if self.precision and self._is_coarse(answer, values):
            asked = self.precision.text()
            say = _("{step} is close, but give it {precision}.", step=self.name, precision=asked)
            return [Finding(say, "too-few-digits")]
        if self.accepts(-answer, values):
            return [self.wrong_sign()]
        if self.unit == "%" and self.accepts(100 * answer, values):
            return [Finding(_("Give {step} in per cent.", step=self.name), "factor")]
        if answer.ndim == 2 and self.accepts(answer.T, values):
            return [Finding(_("{step} is transposed.", step=self.name), "transposed")]
        if answer.size > 1 and self.accepts(np.flip(answer), values):
            say = _("{step} has the right entries in reverse order.", step=self.name)
            return [Finding(say, "results-swapped")]
        return []

    def likeness(self, answer: Answer, shown: Shown) -> str:
        with np.errstate(all="ignore"):
            ratio = written(answer.value / shown.key, figures=2)
        return f"about {ratio} times the key" if np.all(shown.key) else answer.read_as

    def pointer(self, answer: Array, values: Sequence[Any]) -> str:
        wrong = np.argwhere(~self._right_entries(answer, values)) + 1
        if answer.size == 1 or len(wrong) == answer.size:
            return ""
        places = [str(at[0]) if len(at) == 1 else f"({at[0]}, {at[1]})" for at in wrong]
        if len(places) == 1:
            return _("In {step}, entry {place} is wrong.", step=self.name, place=places[0])
        return _("In {step}, entries {places} are wrong.", step=self.name, places=", ".join(places))

    def solution(self, shown: Shown) -> list[str]:
        figures = max(5, self.precision.digits + 2) if self.precision else 10
        forms = [self.name.lstrip("_")]
        if self.how is None:
            numbers = {name: value for name, value in shown.values.items() if _is_numeric(value)}
            forms += [self.definition.spelt_out(known, figures) for known in ({}, numbers)]
        forms.append(self.write(shown.key, shown) if self.asked else written(shown.key, figures))
        return [f"{' = '.join(dict.fromkeys(forms))} {self.unit}".rstrip()]

    def comparable(self, read_as: str, shown: Shown) -> str:
        return self.write(np.array(json.loads(read_as), dtype=float), shown)

    def released_form(self, shown: Shown) -> dict[str, str]:
        shape = " by ".join(map(str, np.shape(shown.key))) or "one number"
        with language.using("en"):
            precision = self.precision.text() if self.precision else "exact"
        return {"shape": shape, "precision": precision, "unit": self.unit}

    def _slack(self, value: Any) -> Any:
        """Room for floating-point error, so that the edge of a tolerance is inside it."""
        may_be_tiny = self.precision and self.precision.significant
        size = np.abs(value)
        most = np.maximum(0.25, 1e-15 * size)  # a count in the trillions is still exact
        return np.minimum(1e-12 * size, most) + (0 if may_be_tiny else _TINY)

    def _precision_for(self, value: Any) -> Precision | None:
        """Counts are exact, even where the rest of the problem is rounded to whole numbers."""
        if self.precision is None:
            return None
        counted = _is_numeric(value, "iu") or (self.precision == (0, False) and _is_whole(value))
        return None if counted and np.max(self.precision.unit(value)) >= 1 else self.precision

    def _stated_precision(self, key: Any) -> Precision | None:
        """As students are told it, which must not show whether a key happens to be whole."""
        return self._precision_for(key) if _is_numeric(key, "iu") else self.precision

    def _unit(self, value: Any) -> Any:
        precision = self._precision_for(value)
        return precision.unit(value) if precision else 0

    def _right_entries(self, answer: Any, values: Sequence[Any]) -> Any:
        fitting = [value for value in values if np.shape(value) == np.shape(answer)]
        if not fitting:
            return np.zeros(np.shape(answer), dtype=bool)
        stack = np.array(fitting)
        with np.errstate(all="ignore"):
            close = np.abs(stack - answer) <= self._unit(stack) / 2 + self._slack(stack)
        return (close & np.isfinite(stack)).any(axis=0)

    def _is_coarse(self, answer: Array, values: Sequence[Any]) -> bool:
        """Whether the answer is the right value with too few digits."""
        if self.precision is None or not answer.any() or _is_numeric(values[0], "iu"):
            return False
        return any(
            not self.differs(answer, self.precision.rounded(value, -fewer))
            for fewer in range(1, self.precision.digits)
            for value in values
        )


def _is_numeric(value: Any, kinds: str = "iuf") -> bool:
    return (
        isinstance(value, int | float | np.number | np.ndarray)
        and np.asarray(value).dtype.kind in kinds
    )


def _is_whole(value: Any) -> bool:
    return bool(np.all(np.abs(value - np.round(value)) <= NOISE))
