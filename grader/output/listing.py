"""The list of a course's problems."""

from itertools import groupby

import click

from grader.course.catalogue import Course
from grader.course.problem import Problem
from grader.language import _
from grader.textfiles import cells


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


def listing_markdown(course: Course, problems: list[Problem]) -> str:
    exercises = sum(problem.kind == "exercise" for problem in problems)
    named = [id for problem in problems for id in problem.mistake_ids()]
    options = sum("/" in id for id in named)
    lines = [
        "# The problems",
        "",
        f"{exercises} coding exercises and {len(problems) - exercises} quizzes, with "
        f"{len(named) - options} named mistakes and {options} explained wrong options.",
        "`grader list --format markdown` writes this page.",
    ]
    for topic, group in groupby(problems, key=lambda problem: problem.topic):
        lesson = course.lesson(topic)
        lines += ["", f"## {lesson.title.plain()} (`{topic}`)" if lesson else f"## `{topic}`", ""]
        lines += ["| Id | Kind | Title | Diagnoses |", "|---|---|---|---|"]
        for each in group:
            title = each.title.plain().replace("|", r"\|")
            lines.append(f"| `{each.id}` | {each.kind} | {title} | {len(each.mistake_ids())} |")
    return "\n".join(lines)
