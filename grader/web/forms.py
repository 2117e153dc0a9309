"""A quiz's steps as form fields, and what was entered as the text that a student would type."""

import math
from typing import NamedTuple

from markupsafe import Markup
from werkzeug.datastructures import MultiDict

from grader.quizzes.kinds.groups import Groups
from grader.quizzes.kinds.options import Lettered
from grader.quizzes.kinds.step import Step
from grader.quizzes.typed.blanks import GroupsBlank, LettersBlank, NumberBlank
from grader.quizzes.typed.labels import LETTERS
from grader.quizzes.variants import Variant
from grader.render.markup import inline_html


class Field(NamedTuple):
    name: str
    question: Markup
    instruction: str
    control: str  # boxes, radio, checkbox or select
    grid: tuple[int, int]  # of boxes
    options: list[tuple[str, Markup]]
    places: list[str]  # what each option's select offers


def field_for(step: Step, variant: Variant) -> Field:
    shown = variant.shown[step.name]
    blank, control, grid, places = step.blank(shown), "boxes", (1, 1), []
    if isinstance(blank, NumberBlank):
        grid = math.prod(blank.shape[:-1]), math.prod(blank.shape[-1:])
    elif isinstance(blank, LettersBlank):
        control = {"one": "radio", "several": "checkbox", "all": "select"}[blank.wanted]
        places = [str(place + 1) for place in range(len(blank.options))]
    elif isinstance(step, Groups):
        control, places = "select", [text.plain(shown.values) for text in step.groups.values()]
    texts = [step.options[id].text for id in shown.order] if isinstance(step, Lettered) else []
    return Field(
        step.name,
        inline_html(step.ask.source(shown.values)) if step.ask else Markup(),
        step.instruction(shown) if control == "boxes" else "",
        control,
        grid,
        [(LETTERS[n], inline_html(text.source(shown.values))) for n, text in enumerate(texts)],
        places,
    )


def typed_text(step: Step, variant: Variant, form: "MultiDict[str, str]") -> str:
    """So that the browser is marked by the same reader as the answer sheet."""
    blank = step.blank(variant.shown[step.name])
    entered = [text.strip() for text in form.getlist(f"step-{step.name}")]
    if not any(entered):
        return ""
    if isinstance(blank, GroupsBlank):
        return " ".join(
            letter + group for letter, group in zip(LETTERS, entered, strict=False) if group
        )
    if isinstance(blank, LettersBlank) and blank.wanted == "all":
        # Two items given one place leave a letter out, and so cannot be read.
        by_place = {
            place.zfill(2): letter for letter, place in zip(LETTERS, entered, strict=False) if place
        }
        return ", ".join(by_place[place] for place in sorted(by_place))
    if isinstance(blank, NumberBlank) and len(blank.shape) == 2 and all(entered):
        width = blank.shape[1]
        rows = (entered[start : start + width] for start in range(0, len(entered), width))
        return "; ".join(f"[{'; '.join(row)}]" for row in rows)
    return "; ".join(filter(None, entered))
