"""A result as text. Styles are plain ANSI, since importing Rich would delay every check."""

import shutil

import click

from grader.language import _
from grader.marking.results import Mark, Result
from grader.output.wrapping import wrapped

_LOOKS = {
    "correct": ("✓", "green"),
    "partial": ("◐", "yellow"),
    "wrong": ("✗", "red"),
    "error": ("✗", "red"),
    "timeout": ("✗", "red"),
    "unreadable": ("?", "magenta"),
    "answered": ("•", "cyan"),
    "unanswered": ("·", "bright_black"),
}

SIGNS = {status: sign for status, (sign, _colour) in _LOOKS.items()}


def width() -> int:
    return min(shutil.get_terminal_size((100, 24)).columns, 100)


def bar(done: int, count: int, length: int = 24) -> str:
    filled = min(length, max(done > 0, length * done // max(count, 1)))
    return click.style("█" * filled, fg="green") + click.style("░" * (length - filled), dim=True)


def result_text(result: Result) -> str:
    # Among many problems, those not started are a count and not a wall of text.
    waiting = [
        mark
        for mark in result.problems
        if mark.status == "unanswered" and (mark.kind == "exercise" or not mark.feedback)
    ]
    folded = waiting if len(waiting) > 3 else []
    blocks = [mark_text(mark) for mark in result.problems if mark not in folded]
    if folded:
        names = ", ".join(mark.id for mark in folded[:3])
        blocks.append(
            click.style(
                "· " + _("{count} not started: {names}, …", count=len(folded), names=names),
                fg="bright_black",
            )
        )
    blocks += [wrapped(f"! {notice}", width()) for notice in result.notices]
    scored = [mark for mark in result.problems if mark.max_score]
    if len(scored) > 1:
        right = sum(mark.status == "correct" for mark in scored)
        total = _(
            "{right} of {count} right. Score {score:g} of {most:g}.",
            right=right,
            count=len(scored),
            score=round(result.score, 2),
            most=result.max_score,
        )
        blocks += ["" if blocks[-1].endswith("\n") else "\n", click.style(total, bold=True)]
    return "".join(
        block if block.endswith("\n") or not block else f"{block}\n" for block in blocks
    ).rstrip()


def mark_text(mark: Mark) -> str:
    sign, colour = _LOOKS[mark.status]
    counts = {"earned": mark.earned, "count": len(mark.parts)}
    tally = (
        _("{earned} of {count} cases", **counts)
        if mark.kind == "exercise"
        else _("{earned} of {count}", **counts)
    )
    if mark.status == "answered":
        tally = _("can be read; it is marked after you hand it in")
    elif mark.status == "unanswered" or (mark.status == "unreadable" and not mark.earned):
        tally = _("not answered") if mark.status == "unanswered" else _("cannot be read")
    heading = click.style(f"{sign} {mark.id}", fg=colour, bold=True) + f"   {tally}"
    if not mark.feedback:
        return heading
    body = wrapped("\n".join(f"  {line}" for line in mark.feedback.split("\n")), width())
    return f"{heading}\n{body}\n\n"
