"""The $LaTeX$ in course text, made legible in a terminal."""

import re
from functools import cache, lru_cache
from typing import Any

# Code spans are matched so that they are left alone. As in Pandoc, "$5 or $6" is not maths.
_SPAN = re.compile(r"`[^`]*`|\\\$|\$\$(.+?)\$\$|\$(?=\S)([^$]+?)(?<=\S)\$(?!\d)", re.DOTALL)
_SCRIPT = re.compile(r"([_^])\s*(\{(?:[^{}]|\{[^{}]*\})*\}|\\[A-Za-z]+|.)")
_SMALL = {
    "^": dict(zip("0123456789+-−()TnitkldxzN⊤′*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ᵀⁿⁱᵗᵏˡᵈˣᶻᴺᵀ′*", strict=True)),
    "_": dict(zip("0123456789+-−=aehijklmnoprstx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜₓ", strict=True)),
}
_SYMBOLS = {
    "top": "⊤", "lVert": "‖", "rVert": "‖", "|": "‖", "lvert": "|", "rvert": "|", "mid": "|",
    "le": "≤", "ge": "≥", "ne": "≠", "lceil": "⌈", "rceil": "⌉", "lfloor": "⌊", "rfloor": "⌋",
    "odot": "⊙", "gets": "←", "epsilon": "ε", "sum": "Σ", "prod": "Π", "quad": "  ", "!": "",
}
_WORDS = ("ln", "log", "exp", "tanh", "max", "min", "cos", "sin", "det", "arg")


def legible(text: str) -> str:
    """The text with each formula in plain Unicode."""
    return _SPAN.sub(_span, text) if "$" in text else text


def _span(match: re.Match[str]) -> str:
    if match[1] or match[2]:
        return "    " * bool(match[1]) + _formula(match[1] or match[2])
    return "$" if match[0] == r"\$" else match[0]


@lru_cache(maxsize=4096)
def _formula(latex: str) -> str:
    latex = _SCRIPT.sub(_script, re.sub(r"\^\{?\\(?:circ)\}?", "°", latex))
    text = _converter().latex_to_text(latex) if re.search(r"[\\{]", latex) else latex
    return re.sub(r"\s*\n\s*", " ", text).strip()


def _script(match: re.Match[str]) -> str:
    sign, inner = match[1], _formula(match[2]).replace(" ", "")
    if all(letter in _SMALL[sign] for letter in inner):
        return "".join(_SMALL[sign][letter] for letter in inner)
    return sign + (inner if sign == "_" and inner.isalnum() else _grouped(inner))


def _grouped(text: str) -> str:
    text = text.strip()
    one_term = re.fullmatch(
        r"[\d.]+|∂?\s?[^\W\d]\u0302?[₀-₉ₐ-ₜᵢⱼ²³]*|\([^()]*\)[²³]?|√\([^()]*\)|∂²\s?\w", text
    )
    return text.replace("∂ ", "∂") if one_term else f"({text})"


@cache
def _converter() -> Any:
    from pylatexenc import latex2text, latexwalker, macrospec

    def arguments(node: Any, l2tobj: Any) -> list[str]:
        return [l2tobj.nodelist_to_text([part]) for part in node.nodeargd.argnlist if part]

    def fraction(node: Any, l2tobj: Any) -> str:
        top, bottom = map(_grouped, arguments(node, l2tobj))
        return {"1/2": "½", "1/4": "¼"}.get(f"{top}/{bottom}", f"{top}/{bottom}")

    def root(node: Any, l2tobj: Any) -> str:
        return "√" + _grouped(arguments(node, l2tobj)[-1])

    def matrix(node: Any, l2tobj: Any) -> str:
        body = "".join(part.latex_verbatim() for part in node.nodelist)
        rows = [
            ", ".join(map(_formula, row.split("&"))) for row in body.split("\\\\") if row.strip()
        ]
        return "[" + ", ".join(f"[{row}]" for row in rows) + "]"

    fractions = ("frac", "tfrac", "dfrac")
    macros = {**_SYMBOLS, **{word: word for word in _WORDS}, "sqrt": root}
    macros |= dict.fromkeys(fractions, fraction)
    texts = latex2text.get_default_latex_context_db()
    texts.add_context_category(
        "terminal",
        prepend=True,
        macros=[latex2text.MacroTextSpec(name, text) for name, text in macros.items()],
        environments=[latex2text.EnvironmentTextSpec(f"{b}matrix", matrix) for b in "bp"],
    )
    syntax = latexwalker.get_default_latex_context_db()
    syntax.add_context_category(
        "terminal", prepend=True, macros=[macrospec.MacroSpec(name, "{{") for name in fractions]
    )

    class Converter(latex2text.LatexNodes2Text):  # type: ignore[misc]
        def latex_to_text(self, latex: str) -> Any:
            return super().latex_to_text(latex, latex_context=syntax)

    return Converter(
        latex_context=texts,
        strict_latex_spaces={"between-macro-and-chars": False, "between-latex-constructs": True},
    )
