"""What an edit to a quiz has changed, of what students were shown."""

from collections.abc import Sequence

import numpy as np

from grader import language
from grader.course.draws import HELPERS
from grader.course.expressions import Expression
from grader.course.shown import (
    WAY_OUT,
    Display,
    Rewording,
    TextPlace,
    check_names,
    compared,
    wording_of,
)
from grader.course.text import Text
from grader.errors import CourseError
from grader.quizzes.frozen import FrozenVariant
from grader.quizzes.page import quiz_statement
from grader.quizzes.spec import Quiz
from grader.quizzes.variants import Variant
from grader.values import written


def against_source(
    before: Quiz, now: Quiz, pool: Sequence[FrozenVariant]
) -> tuple[list[FrozenVariant], list[Rewording]]:
    check_names(now, "asked step", [s.name for s in before.asked], [s.name for s in now.asked])
    used = _used_givens(before) | _used_givens(now)
    check_names(now, "given value", used & before.given.keys(), used & now.given.keys())
    for old, new in ((step, now.steps[step.name]) for step in before.asked):
        if type(old) is not type(new):
            cause = f"Since the release, the kind of '{new.name}' has changed."
            raise new.definition.node.error(cause, WAY_OUT)
    variants = _revised(before, now, pool)
    rewordings: list[Rewording] = []
    for slot, variant in enumerate(variants):
        released = _display(pool[slot].variant(before, slot))
        rewordings += compared(now, released, _display(variant))
    return list(map(FrozenVariant.of, variants)), rewordings


def against_handout(
    statements: list[str], steps: list[str], now: Quiz, pool: Sequence[FrozenVariant]
) -> tuple[list[FrozenVariant], list[Rewording]]:
    if statements:
        check_names(now, "asked step", steps, [step.name for step in now.asked])
    variants = [each.variant(now, slot) for slot, each in enumerate(pool)]
    frozen = list(map(FrozenVariant.of, variants))
    needed = {*pool[0].given, *_used_givens(now)}
    check_names(now, "given value", pool[0].given, frozen[0].given.keys() & needed)
    place = TextPlace("the statement", language.current.get())
    rewordings: list[Rewording] = []
    for statement, variant in zip(statements, variants, strict=False):
        old = Display({}, {place: " ".join(statement.split())})
        new = Display({}, {place: " ".join(quiz_statement(variant).split())})
        rewordings += compared(now, old, new)
    return frozen, rewordings


def _revised(before: Quiz, now: Quiz, pool: Sequence[FrozenVariant]) -> list[Variant]:
    """The released variants under the edited quiz.

    A key may lie in a given value, so an edit to one applies too. An edit to a drawn value applies
    only if students would have seen the same page.
    """
    redrawn: set[str] = set()  # every given value that the edit reaches
    reworked: set[str] = set()  # those of them that are worked out, and not drawn
    for name, formula in now.given.items():
        old = before.given.get(name, formula)
        if old.source != formula.source or formula.variables & redrawn:
            redrawn.add(name)
        is_fixed = not _is_drawn(old) and not _is_drawn(formula)
        if is_fixed and (old.source != formula.source or formula.variables & reworked):
            reworked.add(name)
    kept = [each.variant(now, slot, reworked) for slot, each in enumerate(pool)]
    if redrawn == reworked:
        return kept
    try:
        fresh = [each.variant(now, slot, redrawn) for slot, each in enumerate(pool)]
        is_alike = list(map(_display, fresh)) == list(map(_display, kept))
    except CourseError:  # new ranges, which were never checked for fairness
        return kept
    return fresh if is_alike else kept


def _display(variant: Variant) -> Display:
    quiz = variant.quiz
    form = variant.released_form()
    if quiz.figure:
        plot = quiz.figure.plot(variant.values)
        numbers = np.concatenate([plot.x, *plot.curves.values()])
        form["the figure"] = " ".join(written(each, 6) for each in [*numbers, plot.log])
    return Display(form, wording_of(_texts(quiz), variant.values))


def _texts(quiz: Quiz) -> dict[tuple[str, str], Text]:
    texts = {("the title", ""): quiz.title, ("the prompt", ""): quiz.prompt}
    for number, text in enumerate(quiz.figure.texts() if quiz.figure else (), start=1):
        texts[f"label {number} of the figure", "labels"] = text
    for step in quiz.asked:
        texts |= step.released_texts()
    return texts


def _is_drawn(formula: Expression) -> bool:
    return not formula.variables.isdisjoint(HELPERS)


def _used_givens(quiz: Quiz) -> set[str]:
    """Those that a shown text or a key needs. What only sets a draw's range is not among them."""
    formulas = [step.definition for step in quiz.steps.values()]
    formulas += [formula for route in quiz.also_right for formula in route.changes.values()]
    used = {name for formula in formulas for name in formula.variables}
    used |= {name for text in _texts(quiz).values() for name in text.names}
    for name, formula in reversed(quiz.given.items()):
        if name in used and not _is_drawn(formula):
            used |= formula.variables
    return used & quiz.given.keys()
