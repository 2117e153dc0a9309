"""The words of a variant, as every format shows them."""

import re
from typing import Any

from markupsafe import Markup

from grader.language import _
from grader.quizzes.kinds.formula import Formula
from grader.quizzes.kinds.options import Lettered
from grader.quizzes.kinds.step import Step
from grader.quizzes.page import quiz_solution
from grader.quizzes.variants import Variant
from grader.render.markup import Maths, code_spans, inline_html, to_html
from grader.render.wrapping import unwrapped


def heading(step: Step, variant: Variant, instruction: str = "") -> str:
    """The step's name, its question, and how to answer: by default as on an answer sheet."""
    ask = f": {step.ask.source(variant.values)}" if step.ask else ""
    question = f"`{step.name}`{ask}"
    return _(
        "{question} ({instruction})",
        question=question,
        instruction=instruction or step.instruction(variant.shown[step.name]),
    )


def option_texts(step: Lettered, variant: Variant) -> dict[str, str]:
    """In the order of their letters."""
    order = variant.shown[step.name].order
    return {id: step.options[id].text.source(variant.values) for id in order}


def typeset(step: Step, variant: Variant, value: Any = None) -> str:
    """An answer as course text; by default the key."""
    shown = variant.shown[step.name]
    value = shown.key if value is None else value
    if isinstance(step, Formula):
        return f"${_latex(value)}$"
    return step.write(value, shown)


def _latex(formula: Any) -> str:
    import sympy

    def name(symbol: str) -> str:
        spelt = re.sub(r"^lam(?![a-z])", "lambda", symbol.replace("_hat", "hat"))
        return str(sympy.latex(sympy.Symbol(spelt)))

    names = {symbol: name(symbol.name) for symbol in formula.free_symbols}
    step = sympy.Function("step")  # the course's name for it; SymPy would print θ
    formula = formula.replace(sympy.Heaviside, lambda x, *_at_zero: step(x))
    formula = formula.xreplace({x: int(x) for x in formula.atoms(sympy.Float) if float(x) % 1 == 0})
    return str(sympy.latex(formula, symbol_names=names, ln_notation=True)).strip()


def line_html(source: str, maths: Maths) -> Markup:
    """For an option or a remark, which has no paragraphs."""
    return inline_html(unwrapped(source), maths)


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
