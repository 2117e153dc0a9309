"""What a problem shows a student, in pieces that can be compared after an edit."""

import re
from typing import NamedTuple

import numpy as np

from grader import language
from grader.course.draws import HELPERS
from grader.course.expressions import Expression, Values
from grader.course.text import Text
from grader.exercises.page import signature
from grader.exercises.spec import Exercise
from grader.quizzes.spec import Quiz
from grader.quizzes.variants import Variant
from grader.values import written

_NUMBER = re.compile(r"(?:(?<![\w)}\]])[-−])?\d+(?:\.\d+)?")


class Place(NamedTuple):
    name: str
    language: str
    among: str = ""  # the list that it is in, for an option or a group


EXAMPLE = Place("the example", "")  # its numbers are no part of the question


class Display(NamedTuple):
    form: dict[str, str]  # all that decides what an answer looks like
    wording: dict[Place, str]


def exercise_display(exercise: Exercise) -> Display:
    """Without a drawn example or any result, which follow the cases and the reference."""
    texts = {("the title", ""): exercise.title, ("the prompt", ""): exercise.prompt}
    wording = _wording(texts, {})
    if exercise.example:
        wording[EXAMPLE] = exercise.example.call.source
    return Display({"the signature": signature(exercise)}, wording)


def quiz_display(variant: Variant) -> Display:
    quiz = variant.quiz
    form = variant.released_form()
    if quiz.figure:
        plot = quiz.figure.plot(variant.values)
        numbers = np.concatenate([plot.x, *plot.curves.values()])
        form["the figure"] = " ".join(written(each, 6) for each in [*numbers, plot.log])
    return Display(form, _wording(_texts(quiz), variant.values))


def _texts(quiz: Quiz) -> dict[tuple[str, str], Text]:
    texts = {("the title", ""): quiz.title, ("the prompt", ""): quiz.prompt}
    for number, text in enumerate(quiz.figure.texts() if quiz.figure else (), start=1):
        texts[f"label {number} of the figure", "labels"] = text
    for step in quiz.asked:
        texts |= step.released_texts()
    return texts


def _wording(texts: dict[tuple[str, str], Text], values: Values) -> dict[Place, str]:
    wording = {}
    for code in language.LANGUAGES:
        with language.using(code):
            for (name, among), text in texts.items():
                wording[Place(name, code, among)] = " ".join(text.source(values).split())
    return wording


def keeps_numbers(before: str, after: str) -> bool:
    """Whether each number is still there, and in its turn."""
    remaining = iter(_NUMBER.findall(after))
    return all(number in remaining for number in _NUMBER.findall(before))


def is_drawn(formula: Expression) -> bool:
    return not formula.variables.isdisjoint(HELPERS)


def used_givens(quiz: Quiz) -> set[str]:
    """Those that a shown text or a key needs. What only sets a draw's range is not among them."""
    formulas = [step.definition for step in quiz.steps.values()]
    formulas += [formula for route in quiz.also_right for formula in route.changes.values()]
    used = {name for formula in formulas for name in formula.variables}
    used |= {name for text in _texts(quiz).values() for name in text.names}
    for name, formula in reversed(quiz.given.items()):
        if name in used and not is_drawn(formula):
            used |= formula.variables
    return used & quiz.given.keys()
