"""Proves a course sound, one problem on each core."""

from collections.abc import Iterator
from functools import partial

from grader import language
from grader.authoring.report import Report
from grader.authoring.verify_exercise import verify_exercise
from grader.authoring.verify_quiz import verify_quiz
from grader.course.catalogue import Course
from grader.course.exercise import Exercise
from grader.course.expressions import Values
from grader.course.problem import Problem
from grader.course.quiz import Quiz
from grader.course.variants import textbook_variant
from grader.errors import CourseError
from grader.output.statements import exercise_statement
from grader.runner.launch import Launcher, launcher
from grader.runner.pools import spread, workers_for

_BATCH = 8


def verify(course: Course, ids: list[str], seeds: int) -> Iterator[Report]:
    workers = workers_for(len(ids))
    # A batch shares one fork server, and is short enough that Ctrl-C need not wait long for it.
    count = max(workers, len(ids) // _BATCH)
    batches = [ids[start::count] for start in range(count)]
    for reports in spread(partial(_verify_batch, course, seeds), batches, workers):
        yield from reports


def _verify_batch(course: Course, seeds: int, ids: list[str]) -> list[Report]:
    with launcher() as children:
        return [_verify_one(course, id, seeds, children) for id in ids]


def _verify_one(course: Course, id: str, seeds: int, children: Launcher) -> Report:
    report = Report(id)
    try:
        problem = course.problem(id)
        report.mistakes = len(problem.mistake_ids())
        if isinstance(problem, Exercise):
            verify_exercise(problem, seeds, children, report)
        elif isinstance(problem, Quiz):
            verify_quiz(problem, seeds, report)
        _check_texts(course, problem, report)
    except CourseError as error:
        report.error(error)
    return report


def _check_texts(course: Course, problem: Problem, report: Report) -> None:
    """Every text is filled in, in each language that the problem's prompt is given in."""
    values: Values = textbook_variant(problem).values if isinstance(problem, Quiz) else {}
    lesson = course.lesson(problem.topic)
    for code in problem.prompt.versions:
        with language.using(code):
            for text in [*problem.texts(), *((lesson.title, lesson.text) if lesson else ())]:
                text.plain(values)
                if text.lacks(code) and (not lesson or text not in lesson):
                    report.warn(text.node.error(f"This text has no '{code}' version."))
            if isinstance(problem, Exercise):
                exercise_statement(problem)
