"""What an edit to an exercise has changed, of what students were shown."""

from grader.course.expressions import source_of
from grader.course.shown import EXAMPLE, WAY_OUT, Display, Rewording, compared, wording_of
from grader.exercises.page import signature
from grader.exercises.spec import Exercise


def rewordings(released: Exercise, now: Exercise) -> list[Rewording]:
    """A rule may be lifted, which costs no one a mark, but none may be added."""
    before, after = (", ".join(sorted(each.stated.forbid)) for each in (released, now))
    rules = [Rewording("what is forbidden", before, after)] if before != after else []
    if set(now.stated.forbid) - set(released.stated.forbid):
        raise now.error(str(rules[0]), WAY_OUT)
    return compared(now, _display(released), _display(now)) + rules


def check_signature(statement: str, now: Exercise) -> None:
    """Against a handout's statement, whose first line is the signature."""
    released = Display({"the signature": statement.partition("\n")[0].strip()}, {})
    compared(now, released, Display({"the signature": signature(now)}, {}))


def _display(exercise: Exercise) -> Display:
    """Without a drawn example or any result, which follow the cases and the reference."""
    texts = {("the title", ""): exercise.title, ("the prompt", ""): exercise.prompt}
    wording = wording_of(texts, {})
    if exercise.example:
        inputs, steps = exercise.example.usual, exercise.example.steps
        lines = [inputs.call.source] if inputs.call else []
        lines += [f"{name} = {formula.source}" for name, formula in inputs.given.items()]
        lines += [f"{name} = {source_of(node)}" for name, node in steps.items()]
        wording[EXAMPLE] = "\n".join(lines)
    return Display({"the signature": signature(exercise)}, wording)
