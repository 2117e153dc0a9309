"""The kinds of question. A new kind is one module here, and one line in `KINDS`."""

from grader.quizzes.kinds.choice import OneChoice, SeveralChoices
from grader.quizzes.kinds.formula import Formula
from grader.quizzes.kinds.groups import Groups
from grader.quizzes.kinds.number import Number
from grader.quizzes.kinds.ordering import Ordering
from grader.quizzes.kinds.step import Step

KINDS: dict[str, type[Step]] = {
    "value": Number,
    "formula": Formula,
    "choice": OneChoice,
    "choices": SeveralChoices,
    "ordering": Ordering,
    "groups": Groups,
}
