"""The kinds of question. A new kind is one module here, and one line in `KINDS`."""

from grader.course.kinds.choice import OneChoice, SeveralChoices
from grader.course.kinds.formula import Formula
from grader.course.kinds.groups import Groups
from grader.course.kinds.number import Number
from grader.course.kinds.ordering import Ordering
from grader.course.kinds.step import Step

KINDS: dict[str, type[Step]] = {
    "value": Number,
    "formula": Formula,
    "choice": OneChoice,
    "choices": SeveralChoices,
    "ordering": Ordering,
    "groups": Groups,
}
