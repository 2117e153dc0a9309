"""The forms that an answer can take. A blank can read a text without knowing any key."""

from typing import Any, Literal, NamedTuple, TypeAlias

import msgspec
import numpy as np

from grader.errors import Unreadable
from grader.language import _
from grader.quizzes.typed.formulas import read_formula
from grader.quizzes.typed.labels import LETTERS, read_labels
from grader.quizzes.typed.numbers import read_numbers
from grader.values import written


class Answer(NamedTuple):
    """One reading of a typed text."""

    value: Any
    read_as: str
    surprising: bool = False


class NumberBlank(msgspec.Struct, frozen=True, tag="number"):
    shape: tuple[int, ...]
    exact: bool
    unit: str
    name: str = ""  # the step's

    def read(self, text: str) -> list[Answer]:
        readings = read_numbers(text, self.shape, self.exact, self.name, self.unit)
        return [Answer(value, written(value), surprising) for value, surprising in readings]


class FormulaBlank(msgspec.Struct, frozen=True, tag="formula"):
    symbols: tuple[str, ...]

    def read(self, text: str) -> list[Answer]:
        anywhere = dict.fromkeys(self.symbols, np.float64(1))
        readings = {each.at(anywhere)[1]: each for each in read_formula(text, self.symbols)}
        return [Answer(each, said, len(readings) > 1) for said, each in readings.items()]


class LettersBlank(msgspec.Struct, frozen=True, tag="letters"):
    options: tuple[str, ...]
    wanted: Literal["one", "several", "all"]

    def read(self, text: str) -> list[Answer]:
        letters = list(map(str, read_labels(text, self.options)))
        if self.wanted != "all":
            letters = sorted(set(letters))
        elif sorted(letters) != list(LETTERS[: len(self.options)]):
            raise Unreadable(_("Use each of the {count} letters once.", count=len(self.options)))
        if self.wanted == "one" and len(letters) > 1:
            raise Unreadable(_("Give one letter only."))
        return [Answer(letters, ", ".join(letters))]


class GroupsBlank(msgspec.Struct, frozen=True, tag="groups"):
    options: tuple[str, ...]
    groups: int

    def read(self, text: str) -> list[Answer]:
        labels, count = read_labels(text, self.options, self.groups), len(self.options)
        letters = [label for label in labels if isinstance(label, str)]
        placed = {} if letters else dict(zip(LETTERS, labels, strict=False))
        # "1: A C  2: B" leads with the group; "A C: 1  B: 2" trails with it.
        group = None
        for label in labels if isinstance(labels[0], int) else labels[::-1]:
            if isinstance(label, int):
                group = label
            elif group:
                placed[label] = group
        if len(placed) != count or len(letters or labels) != count:
            say = _("Give each of the {count} letters one group, as in A1 B2.", count=count)
            raise Unreadable(say)
        return [Answer(placed, " ".join(f"{letter}{placed[letter]}" for letter in sorted(placed)))]


Blank: TypeAlias = NumberBlank | FormulaBlank | LettersBlank | GroupsBlank
