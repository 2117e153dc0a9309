"""The numbers that marking accepts, as ranges that an LMS can compare with."""

from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from typing import TYPE_CHECKING, Any

import numpy as np

from grader.quizzes.base.lms import Entry, KnownAnswers, Range, Unfit, WrongEntry, feedback_for

if TYPE_CHECKING:
    from grader.quizzes.kinds.number import Number

_FINER_PLACES = 3  # of a range's ends, beyond the last place asked for


def entries(step: "Number", key_value: Any, known: KnownAnswers) -> list[Entry]:
    """Row by row. Ranges that do not touch stay apart, since a mistake may lie between them."""
    key = _Value(step, key_value)
    accepted = [
        _Value(step, value) for value in known.right if step.judge.can_be_typed(value, key.full)
    ]
    mistaken = [(wrong, _Value(step, wrong.value)) for wrong in known.wrong]
    found, caught = [], set()
    for place in np.ndindex(key.full.shape):
        right = _merged([value.near(place) for value in (key, *accepted)])
        entry = Entry(place, key.typed(place)[1], key.unit(place), right, [])
        refused = [
            (wrong, value)
            for wrong, value in mistaken
            if not any(map(entry.accepts, value.typed(place)))
        ]
        for wrong, value in refused:
            near = value.near(place)
            alike = [other for other, its in refused if near.holds(its.typed(place)[1])]
            entry.mistakes.append(WrongEntry(value.typed(place), near, feedback_for(alike)))
            caught.add(wrong.mistake)
        found.append(entry)
    if any(wrong.mistake not in caught for wrong in known.wrong):
        raise Unfit("No tolerance both accepts rounded working and refuses a named mistake.")
    return found


class _Value:
    """A number, vector or matrix, read entry by entry in decimal."""

    def __init__(self, step: "Number", value: Any) -> None:
        self.full = np.asarray(value, dtype=float)
        self._rounded, self._units = self.full, np.zeros(self.full.shape)
        # Counts are exact whatever the precision, so the step itself is asked.
        if step.precision:
            units = step.precision.unit(self.full) + self._units
            if step.judge.accepts(self.full + units / 2, [value]):
                self._rounded = np.asarray(step.precision.rounded(self.full))
                self._units = np.where(step.precision.significant & (self.full == 0), 0, units)
        else:
            self._rounded = self.full = np.asarray(self.full.round(10))  # as exact keys are written

    def typed(self, place: tuple[int, ...]) -> tuple[Decimal, Decimal]:
        return _decimal(self.full[place]), _decimal(self._rounded[place])

    def unit(self, place: tuple[int, ...]) -> Decimal:
        return _decimal(self._units[place])

    def near(self, place: tuple[int, ...]) -> Range:
        value, unit = _decimal(self.full[place]), self.unit(place)
        if not unit:
            return Range(value, value)
        grain = unit.scaleb(-_FINER_PLACES)
        return Range(
            ((value - unit / 2) / grain).to_integral_value(ROUND_FLOOR) * grain,
            ((value + unit / 2) / grain).to_integral_value(ROUND_CEILING) * grain,
        )


def _decimal(number: float) -> Decimal:
    """Without floating point's last, false digits."""
    return Decimal(int(number)) if float(number).is_integer() else Decimal(f"{number:.13g}")


def _merged(ranges: list[Range]) -> list[Range]:
    merged: list[Range] = []
    for each in sorted(ranges):
        if merged and each.low <= merged[-1].high:
            merged[-1] = Range(merged[-1].low, max(merged[-1].high, each.high))
        else:
            merged.append(each)
    return merged
