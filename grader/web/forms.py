"""A quiz's steps as form fields, and what was entered as the text that a student would type."""

from typing import NamedTuple

from markupsafe import Markup
from werkzeug.datastructures import MultiDict

from grader.quizzes.base import Layout, Step
from grader.quizzes.typed.labels import LETTERS
from grader.quizzes.variants import Variant
from grader.render.markup import inline_html


class Field(NamedTuple):
    name: str
    ask: Markup
    instruction: str
    layout: Layout
    options: list[tuple[str, Markup]]  # each with its letter


def field_for(step: Step, variant: Variant) -> Field:
    question = variant.questions[step.name]
    layout = question.layout()
    return Field(
        step.name,
        inline_html(step.ask.source(variant.values)) if step.ask else Markup(),
        question.instruction() if layout.control == "boxes" else "",
        layout,
        list(zip(LETTERS, map(inline_html, layout.options), strict=False)),
    )


def typed_text(step: Step, variant: Variant, form: "MultiDict[str, str]") -> str:
    """So that the browser is marked by the same reader as the answer sheet."""
    entered = [text.strip() for text in form.getlist(f"step-{step.name}")]
    return variant.questions[step.name].text_from_form(entered) if any(entered) else ""
