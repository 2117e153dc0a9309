"""Exam versions to print, each with a key of its own."""

import base64
import hashlib
from functools import partial
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from grader.export import content
from grader.export.figures import picture
from grader.export.files import STAMP
from grader.export.mistakes import Wrong, alternatives, wrong_values
from grader.export.plan import Listing, Plan
from grader.language import _
from grader.quizzes.kinds.choice import OneChoice
from grader.quizzes.kinds.groups import Groups
from grader.quizzes.kinds.number import Number
from grader.quizzes.kinds.options import Lettered
from grader.quizzes.kinds.step import Step
from grader.quizzes.typed.labels import LETTERS
from grader.quizzes.variants import Variant
from grader.render.markup import mathml, to_html
from grader.render.pages import render

_AS_CHOICE = "A number becomes a choice between the key and its named mistakes."
_STILL_OPEN = "A number that no named mistake changes is still written in."
_line = partial(content.line_html, maths=mathml)


class _Part(NamedTuple):
    name: str
    heading: Markup
    options: list[Markup]
    groups: list[Markup]
    boxes: tuple[int, int]  # rows and columns
    layout: str  # a class in the style sheet
    key: Markup
    also: list[Markup]  # other answers that marking accepts
    wrong: dict[str, Markup]  # each named mistake's answer


class _Problem(NamedTuple):
    variant: Variant
    prompt: Markup
    figure: Markup
    parts: list[_Part]
    room: int  # how many steps need working out
    mistakes: dict[str, Markup]  # what each says
    solution: Markup


def paper_pages(plan: Plan, multiple_choice: bool) -> dict[str, bytes]:
    """By file name."""
    drawn = list(plan.drawn(partial(_problem, choices=multiple_choice, listing=plan.listing)))
    pages = {}
    for index in range(plan.count):
        problems = [(variants[index % len(variants)], points) for _quiz, points, variants in drawn]
        prints = [(each.variant.quiz.id, each.variant.fingerprint) for each, _points in problems]
        digest = hashlib.sha256(repr((prints, plan.seed, multiple_choice)).encode()).hexdigest()
        code = f"{index + 1}-{digest[:4].upper()}"
        values = {
            "stamp": STAMP,
            "title": plan.title,
            "code": code,
            "problems": [(each, _points_text(points)) for each, points in problems],
            "total": _points_text(sum(points for _each, points in problems)),
            "say": _words(code, plan.seed),
        }
        for name in ("version", "key"):
            page = render(f"paper/{name}.html", **values)
            pages[f"{name}-{index + 1}.html"] = page.encode()
    return pages


def _problem(variant: Variant, choices: bool, listing: Listing) -> _Problem:
    wrongs, parts = wrong_values(variant), []
    for step in variant.quiz.asked:
        part = _written_in(step, variant, wrongs[step.name])
        if choices and isinstance(step, Number):
            listing.convert(variant.quiz.id, _AS_CHOICE if wrongs[step.name] else _STILL_OPEN)
            if wrongs[step.name]:
                part = _chosen(part, step, variant, wrongs[step.name])
        parts.append(part)
    figure = Markup()
    if shown := picture(variant, vector=True):
        figure = shown.html(f"data:image/svg+xml;base64,{base64.b64encode(shown.data).decode()}")
    return _Problem(
        variant,
        content.prompt_html(variant, mathml),
        figure,
        parts,
        sum(not step.guessable for step in variant.quiz.asked),
        {wrong.mistake: _line(wrong.say) for found in wrongs.values() for wrong in found},
        content.solution_html(variant),
    )


def _written_in(step: Step, variant: Variant, wrongs: list[Wrong]) -> _Part:
    key = variant.values[step.name]
    options = content.option_texts(step, variant).values() if isinstance(step, Lettered) else []
    groups = step.groups.values() if isinstance(step, Groups) else []
    rows, columns = np.atleast_2d(key).shape if isinstance(step, Number) else (1, 1)
    right = dict.fromkeys(
        content.typeset(step, variant, value) for value in (key, *variant.accepted[step.name])
    )
    first, *also = map(_line, right)
    return _Part(
        step.name,
        to_html(content.heading(step, variant), mathml),
        list(map(_line, options)),
        [_line(text.source(variant.values)) for text in groups],
        (rows, columns),
        "" if isinstance(step, Number | OneChoice) else "wide",
        first,
        also,
        {wrong.mistake: _line(content.typeset(step, variant, wrong.value)) for wrong in wrongs},
    )


def _chosen(part: _Part, step: Number, variant: Variant, wrongs: list[Wrong]) -> _Part:
    options, key = [], part.key
    wrong: dict[str, Markup] = {}
    for letter, alike in zip(
        LETTERS, alternatives(step, variant, wrongs[: len(LETTERS) - 1]), strict=False
    ):
        options.append(part.wrong[alike[0].mistake] if alike else part.key)
        lettered = Markup("{}. {}").format(letter, options[-1])
        wrong |= {each.mistake: lettered for each in alike}
        key = key if alike else lettered
    instruction = _(", ").join([step.instruction(variant.shown[step.name]), _("one letter")])
    heading = to_html(content.heading(step, variant, instruction), mathml)
    return part._replace(
        heading=heading,
        options=options,
        boxes=(1, 1),
        layout="across",
        key=key,
        also=[],
        wrong=wrong,
    )


def _points_text(points: float) -> str:
    return _("1 point") if points == 1 else _("{points:g} points", points=points)


def _words(code: str, seed: str) -> dict[str, str]:
    return {
        "version": _("Version {code}", code=code),
        "seed": _("Seed {seed}", seed=seed),
        "name": _("Full name"),
        "id": _("Student ID"),
        "groups": _("Groups:"),
        "room": _("Working"),
        "answer key": _("Answer key"),
        "also": _("Also accept:"),
        "mistakes": _("Common mistakes"),
        "shares": _("Each step has an equal share of its problem's points."),
    }
