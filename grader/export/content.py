"""The words of a variant, as every format shows them."""

import re

from markupsafe import Markup

from grader.quizzes.page import quiz_solution
from grader.quizzes.variants import Variant
from grader.render.markup import Maths, code_spans, inline_html, to_html


def line_html(source: str, maths: Maths) -> Markup:
    """For an option or a remark."""
    return inline_html(source, maths)


def lettered_html(sources: list[str], maths: Maths) -> Markup:
    items = (Markup("<li>{}</li>").format(line_html(source, maths)) for source in sources)
    return Markup('<ol style="list-style-type: upper-alpha">{}</ol>').format(Markup().join(items))


def prompt_html(variant: Variant, maths: Maths) -> Markup:
    return to_html(variant.quiz.prompt.source(variant.values), maths)


def solution_html(variant: Variant) -> Markup:
    steps = re.split(r"(?m)^- ", quiz_solution(variant))[1:]
    lines = (map(code_spans, map(str.strip, step.strip().split("\n"))) for step in steps)
    items = (Markup("<li>{}</li>").format(Markup("<br>").join(each)) for each in lines)
    return Markup("<ul>{}</ul>").format(Markup().join(items))
