"""The list of a course's problems."""

from collections.abc import Mapping
from itertools import groupby

import click
import msgspec

from grader.language import _
from grader.plaintext import cells, padded


class Summary(msgspec.Struct, frozen=True):
    id: str
    kind: str
    topic: str
    title: str
    mistakes: list[str]


def listing_text(problems: list[Summary], topic_titles: Mapping[str, str]) -> str:
    width = max((cells(problem.id) for problem in problems), default=0)
    kinds = {"exercise": _("code"), "quiz": _("quiz")}
    lines = []
    for topic, group in groupby(problems, key=lambda problem: problem.topic):
        lines += ["", f"{click.style(topic, bold=True)}   {topic_titles.get(topic, '')}".rstrip()]
        for each in group:
            lines.append(f"  {padded(each.id, width)}  {kinds[each.kind]}  {each.title}")
    return "\n".join(lines[1:])


def listing_markdown(problems: list[Summary], topic_titles: Mapping[str, str]) -> str:
    exercises = sum(problem.kind == "exercise" for problem in problems)
    named = [id for problem in problems for id in problem.mistakes]
    options = sum("/" in id for id in named)
    lines = [
        "# The problems",
        "",
        f"{exercises} coding exercises and {len(problems) - exercises} quizzes, with "
        f"{len(named) - options} named mistakes and {options} explained wrong options.",
        "`grader list --format markdown` writes this page.",
    ]
    for topic, group in groupby(problems, key=lambda problem: problem.topic):
        lines += ["", f"## {topic_titles.get(topic, topic)} (`{topic}`)", ""]
        lines += ["| Id | Kind | Title | Diagnoses |", "|---|---|---|---|"]
        for each in group:
            title = each.title.replace("|", r"\|")
            lines.append(f"| `{each.id}` | {each.kind} | {title} | {len(each.mistakes)} |")
    return "\n".join(lines)
