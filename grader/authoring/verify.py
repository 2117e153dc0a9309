"""Proves a course sound, one problem on each core."""

from collections.abc import Iterator
from functools import partial

from grader import language
from grader.course.catalogue import Course
from grader.course.expressions import Values
from grader.course.problem import Problem
from grader.course.proof import Report
from grader.errors import CourseError
from grader.exercises.page import exercise_statement
from grader.exercises.proof import verify_exercise
from grader.exercises.spec import Exercise
from grader.quizzes.proof import verify_quiz, verify_released
from grader.quizzes.spec import Quiz
from grader.quizzes.variants import Variant, textbook_variant
from grader.sandbox.launch import Launcher, open_launcher
from grader.sandbox.pools import spread, workers_for

_BATCH = 8
_SEEDS = 8
_SEEDS_FOR_AN_EDIT = 2


def verify(
    course: Course, ids: list[str], seeds: int = _SEEDS, mutate: bool = True
) -> Iterator[Report]:
    """Mutants take most of the time, and only ever lead to warnings."""
    if not ids:
        return
    workers = workers_for(len(ids))
    # A batch shares one fork server, and is short enough that Ctrl-C need not wait long for it.
    count = max(workers, len(ids) // _BATCH)
    batches = [ids[start::count] for start in range(count)]
    for reports in spread(partial(_verify_batch, course, seeds, mutate), batches, workers):
        yield from reports


def verify_edit(course: Course, id: str, released: list[Variant]) -> Report:
    """A quick proof of a problem that was edited after its release, on the numbers shown."""
    if not released:
        return _verify_batch(course, _SEEDS_FOR_AN_EDIT, False, [id])[0]
    report = Report(id)
    try:
        verify_released(released, report)
        _check_texts(course, released[0].quiz, released[0].values, report)
    except CourseError as error:
        report.error(error)
    return report


def _verify_batch(course: Course, seeds: int, mutate: bool, ids: list[str]) -> list[Report]:
    with open_launcher() as launcher:
        return [_verify_one(course, id, seeds, mutate, launcher) for id in ids]


def _verify_one(course: Course, id: str, seeds: int, mutate: bool, launcher: Launcher) -> Report:
    report = Report(id)
    try:
        problem = course.problem(id)
        report.mistakes = len(problem.mistake_ids())
        if isinstance(problem, Exercise):
            verify_exercise(problem, seeds, mutate, launcher, report)
        elif isinstance(problem, Quiz):
            verify_quiz(problem, seeds, report)
        values = textbook_variant(problem).values if isinstance(problem, Quiz) else {}
        _check_texts(course, problem, values, report)
    except CourseError as error:
        report.error(error)
    return report


def _check_texts(course: Course, problem: Problem, values: Values, report: Report) -> None:
    """Every text is filled in, in each language that the problem's prompt is given in."""
    lesson = course.lesson(problem.topic)
    for code in problem.prompt.versions:
        with language.using(code):
            for text in [*problem.texts(), *((lesson.title, lesson.text) if lesson else ())]:
                text.plain(values)
                if text.lacks(code) and (not lesson or text not in lesson):
                    report.warn(text.node.error(f"This text has no '{code}' version."))
            if isinstance(problem, Exercise):
                exercise_statement(problem)
