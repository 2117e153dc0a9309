"""Marks answers that were entered step by step, in the terminal or a browser."""

from collections.abc import Mapping

from grader.engine.problem_set import ProblemSet
from grader.engine.stages import Engine
from grader.results import Mark
from grader.submission.contents import Contents
from grader.submission.sheet import SectionAnswers, Sheet
from grader.submission.work import Work


class _EnteredSheet(Sheet):
    """Each text is taken whole: a `#` in it starts no comment, as it would in a file."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        super().__init__()
        self._entered = texts

    def typed(self, id: str, steps: list[str]) -> SectionAnswers:
        return SectionAnswers({step: [self._entered.get(step, "")] for step in steps}, "", [])


def mark_entered(problem_set: ProblemSet, id: str, student: str, texts: Mapping[str, str]) -> Mark:
    """One quiz, on the numbers for `student`, from the text entered for each step."""
    work = Work(Contents(), [id], own=True)
    work.sheet = work.sheets[""] = _EnteredSheet(texts)
    # The work has no code, so nothing is ever asked of the runner.
    result = Engine(problem_set, {id: 1}).mark_with(lambda *_asked: [], work, student)
    return result.problems[0]
