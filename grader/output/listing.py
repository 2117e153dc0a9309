"""The list of a course's problems."""

from itertools import groupby

import click

from grader.course.catalogue import Course
from grader.course.problem import Problem
from grader.language import _
from grader.output.wrapping import cells


def listing_records(problems: list[Problem]) -> list[dict[str, object]]:
    return [
        {
            "id": each.id,
            "kind": each.kind,
            "topic": each.topic,
            "title": each.title.plain(),
            "mistakes": each.mistake_ids(),
        }
        for each in problems
    ]


def listing_text(course: Course, problems: list[Problem]) -> str:
    width = max((cells(problem.id) for problem in problems), default=0)
    kinds = {"exercise": _("code"), "quiz": _("quiz")}
    lines = []
    for topic, group in groupby(problems, key=lambda problem: problem.topic):
        lesson = course.lesson(topic)
        lines += [
            "",
            click.style(topic, bold=True) + (f"   {lesson.title.plain()}" if lesson else ""),
        ]
        lines += [
            f"  {each.id}{' ' * (width - cells(each.id))}  {kinds[each.kind]}  {each.title.plain()}"
            for each in group
        ]
    return "\n".join(lines[1:])
