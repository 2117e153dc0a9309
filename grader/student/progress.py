"""Where a student stands, in words."""

from itertools import groupby

import click

from grader.engine.problem_set import ProblemSet
from grader.language import _
from grader.plaintext import cells, padded
from grader.render.terminal import bar
from grader.student.history import History, Standing
from grader.student.schedule import due_now

_MOST_MISTAKES = 5


def overall(standings: list[Standing]) -> str:
    done = sum(each.done for each in standings)
    return f"{bar(done, len(standings))}  " + _(
        "{done} of {count} done", done=done, count=len(standings)
    )


def what_next(history: History, problem_set: ProblemSet) -> str:
    standings = history.standings()
    waiting = next((each for each in standings if not each.done), None)
    lines = [overall(standings), ""]
    if waiting:
        lines.append(_("Next is {id}, in {topic}.", id=waiting.id, topic=waiting.topic))
    rows = []
    if waiting and problem_set.lesson(waiting.topic):
        rows.append((f"grader show {waiting.topic}", _("read the lesson")))
    if waiting:
        rows.append(("grader watch", _("work through the problems, marked as you save")))
    if waiting and problem_set.drills:
        rows.append(("grader quiz", _("answer quizzes here, step by step")))
    if due := [id for id in due_now(history) if id in problem_set.drills]:
        rows.append(("grader review", _("quizzes due for review: {count}", count=len(due))))
    rows.append(("grader status", _("see your progress by topic")))
    if problem_set.assigned:
        rows.append(("grader submit", _("pack the file to upload")))
    width = max(cells(command) for command, _purpose in rows)
    return "\n".join(
        lines
        + [f"  {click.style(name.ljust(width), bold=True)}  {purpose}" for name, purpose in rows]
    )


def status(history: History) -> str:
    standings = history.standings()
    width = max((cells(each.topic) for each in standings), default=0)
    lines = []
    for topic, group in groupby(standings, key=lambda each: each.topic):
        listed = list(group)
        done = sum(each.done for each in listed)
        lines.append(f"{padded(topic, width)}  {bar(done, len(listed))}  {done}/{len(listed)}")
    lines += ["", overall(standings)]
    if repeated := history.repeated_mistakes(_MOST_MISTAKES):
        lines += ["", click.style(_("Mistakes that you repeat"), bold=True)]
        for count, problems, say in repeated:
            lines += [f"  {count}× {problems.replace(',', ', ')}", "     " + say.partition("\n")[0]]
    return "\n".join(lines)
