"""Proves a course sound, one problem on each core."""

import multiprocessing
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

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
from grader.runner.launch import Launcher, cores, launcher, start_method


def verify(root: Path, ids: list[str], seeds: int) -> Iterator[Report]:
    workers = min(cores(), len(ids) // 3 + 1)
    batches = [
        ids[start::count] for count in [min(workers * 4, len(ids))] for start in range(count)
    ]
    if workers == 1:
        yield from _verify_batch(root, seeds, ids)
        return
    with ProcessPoolExecutor(workers, multiprocessing.get_context(start_method())) as pool:
        for reports in pool.map(partial(_verify_batch, root, seeds), batches):
            yield from reports


def _verify_batch(root: Path, seeds: int, ids: list[str]) -> list[Report]:
    course = Course(root)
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
