"""Which labs a folder can run, and what each still needs."""

import click

from grader.engine.problem_set import ProblemSet
from grader.errors import GraderError, closest
from grader.language import _
from grader.render.terminal import width
from grader.render.wrapping import wrapped
from grader.results import SIGNS
from grader.student.history import History
from grader.student.labs.catalogue import Lab, all_labs, lab_files, read_lab
from grader.student.labs.settings import written


def lab_named(id: str, problem_set: ProblemSet) -> Lab:
    files = lab_files(problem_set.origin)
    if id in files:
        return read_lab(files[id])
    say = _("There is no lab called {id}. `grader lab` lists them.", id=id)
    if likely := closest(id, files):
        say += " " + _("The nearest is {id}.", id=likely)
    raise GraderError(say)


def lacking(lab: Lab, problem_set: ProblemSet) -> str:
    """Why the problem set cannot run the lab, if it cannot. A handout holds only some exercises."""
    absent = ", ".join(id for id in lab.needs if problem_set.kinds.get(id) != "exercise")
    return absent and _("This lab needs exercises that are not set here: {names}.", names=absent)


def listing(problem_set: ProblemSet, history: History | None) -> str:
    done = history.done() if history else set()
    lines = []
    for lab in all_labs(problem_set.origin):
        signs = {id: SIGNS["correct" if id in done else "unanswered"] for id in lab.needs}
        needs = lacking(lab, problem_set) or "  ".join(f"{signs[id]}{id}" for id in lab.needs)
        colour = "green" if done.issuperset(lab.needs) else None
        name = click.style(lab.id.ljust(16), fg=colour, bold=True)
        lines.append(f"{name} {lab.title.plain()}")
        lines.append(wrapped(f"  {needs}", width()))
        if defaults := [f"{name}={written(each.default)}" for name, each in lab.settings.items()]:
            lines.append("  " + _("Settings: {values}", values="  ".join(defaults)))
    advice = _("✓ marks the exercises that are done. Run a lab with `grader lab ID`.")
    return "\n".join([*lines, "", advice, _("To change a setting, add --set NAME=VALUE.")])
