"""Which labs a folder can run, and what each still needs."""

import click

from grader.engine.book import Book
from grader.errors import GraderError, closest
from grader.labs.catalogue import LABS, Lab
from grader.language import _
from grader.render.terminal import width
from grader.render.wrapping import wrapped
from grader.results import SIGNS
from grader.student.history import History


def lab_named(id: str) -> Lab:
    if id in LABS:
        return LABS[id]
    say = _("There is no lab called {id}. `grader lab` lists them.", id=id)
    if likely := closest(id, LABS):
        say += " " + _("The nearest is {id}.", id=likely)
    raise GraderError(say)


def lacking(lab: Lab, book: Book) -> str:
    """Why the book cannot run the lab, if it cannot. A handout holds only some exercises."""
    absent = ", ".join(id for id in lab.needs if book.kinds.get(id) != "exercise")
    return absent and _("This lab needs exercises that are not set here: {names}.", names=absent)


def listing(book: Book, history: History | None) -> str:
    done = history.done() if history else set()
    lines = []
    for lab in LABS.values():
        signs = {id: SIGNS["correct" if id in done else "unanswered"] for id in lab.needs}
        needs = lacking(lab, book) or "  ".join(f"{signs[id]}{id}" for id in lab.needs)
        colour = "green" if done.issuperset(lab.needs) else None
        lines.append(f"{click.style(lab.id.ljust(16), fg=colour, bold=True)} {_(lab.title)}")
        lines.append(wrapped(f"  {needs}", width()))
    advice = _("✓ marks the exercises that are done. Run a lab with `grader lab ID`.")
    return "\n".join([*lines, "", advice])
