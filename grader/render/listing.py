"""The list of a course's problems."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

import click
import msgspec

from grader.language import _
from grader.plaintext import cells, padded

T = TypeVar("T")
_CORE = "*"


class Summary(msgspec.Struct, frozen=True):
    id: str
    kind: str
    topic: str
    title: str
    mistakes: list[str]
    lesson: str  # the topic that teaches it, which need not be that of its folder
    core: bool


def grouped(items: Iterable[T], topic_of: Callable[[T], str]) -> dict[str, list[T]]:
    """Each topic once, where it first appears."""
    groups: dict[str, list[T]] = {}
    for item in items:
        groups.setdefault(topic_of(item), []).append(item)
    return groups


def listing_text(problems: list[Summary], topic_titles: Mapping[str, str]) -> str:
    width = max((cells(problem.id) for problem in problems), default=0)
    kinds = {"exercise": _("code"), "quiz": _("quiz")}
    lines = []
    for topic, group in grouped(problems, lambda problem: problem.lesson).items():
        lines += ["", f"{click.style(topic, bold=True)}   {topic_titles.get(topic, '')}".rstrip()]
        for each in group:
            sign = _CORE if each.core else " "
            lines.append(f"{sign} {padded(each.id, width)}  {kinds[each.kind]}  {each.title}")
    if any(problem.core for problem in problems):
        lines += ["", _("{sign} is on the short path, which `core` selects.", sign=_CORE)]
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
    for topic, group in grouped(problems, lambda problem: problem.lesson).items():
        lines += ["", f"## {topic_titles.get(topic, topic)} (`{topic}`)", ""]
        lines += ["| Id | Core | Kind | Title | Diagnoses |", "|---|---|---|---|---|"]
        for each in group:
            title = each.title.replace("|", r"\|")
            row = f"`{each.id}`", "✓" if each.core else "", each.kind, title, len(each.mistakes)
            lines.append(f"| {' | '.join(map(str, row))} |")
    return "\n".join(lines)
