"""What a variant's named mistakes give, and the choices that can be made of them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from grader.course.draws import Draws
from grader.quizzes import working
from grader.quizzes.kinds.step import Step
from grader.quizzes.variants import Variant


class Wrong(NamedTuple):
    """What a mistake gives at one step, where that is not accepted."""

    mistake: str
    value: Any
    say: str
    starts_here: bool


def wrong_values(variant: Variant) -> dict[str, list[Wrong]]:
    """For each asked step."""
    found: dict[str, list[Wrong]] = {step.name: [] for step in variant.quiz.asked}
    for route in variant.mistakes:
        values = working.exactly(variant.quiz, variant.given, route.changes)
        say = route.say.source(variant.values) if route.say else ""
        first = True
        for step in variant.quiz.asked:
            value, accepted = values[step.name], variant.accepted[step.name]
            if step.can_be_typed(value, variant.values[step.name]) and not any(
                step.accepts(typed, accepted) for typed in step.roundings(value)[:2]
            ):
                found[step.name].append(Wrong(route.id, value, say, first))
                first = False
    return found


def advice(alike: Sequence[Wrong]) -> str:
    """For an answer that all of these give. As in marking, nothing if the cause is unknown."""
    likely = [each for each in alike if each.starts_here] or alike
    return likely[0].say if len(likely) == 1 else ""


def alternatives(step: Step, variant: Variant, wrongs: list[Wrong]) -> list[list[Wrong]]:
    """The mistakes behind each different answer, shuffled. The key's list is the empty one."""
    shown = variant.shown[step.name]
    groups: list[list[Wrong]] = []
    for wrong in wrongs:
        for group in groups:
            if step.write(wrong.value, shown) == step.write(group[0].value, shown) or not (
                step.differs(wrong.value, group[0].value)
            ):
                group.append(wrong)
                break
        else:
            groups.append([wrong])
    draws = Draws(variant.seed, variant.quiz.id, step.name, "alternatives")
    return list(draws.shuffled([[], *groups]))
