"""The $LaTeX$ in course text, made legible in a terminal."""

import re
from functools import cache, lru_cache
from typing import Any

# Code spans are matched so that they are left alone. As in Pandoc, "$5 or $6" is not maths.
SPAN = re.compile(r"`[^`]*`|\\\$|\$\$(.+?)\$\$|\$(?=\S)([^$`]+?)(?<=\S)\$(?!\d)", re.DOTALL)
_SCRIPT = re.compile(r"(?<!\\)([_^])\s*(\{(?:[^{}]|\{[^{}]*\})*\}|\\[A-Za-z]+(?:\{[^{}]*\})?|.)")
_SMALL = {
    "^": dict(zip("0123456789+-−()Tnitkldxz⊤′*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ᵀⁿⁱᵗᵏˡᵈˣᶻᵀ′*", strict=True)),
    "_": dict(zip("0123456789+-−=aehijklmnoprstx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜₓ", strict=True)),
}
_SYMBOLS = {
    "top": "⊤",
    "lVert": "‖",
    "rVert": "‖",
    "|": "‖",
    "lvert": "|",
    "rvert": "|",
    "mid": " | ",
    "le": "≤",
    "ge": "≥",
    "ne": "≠",
    "lceil": "⌈",
    "rceil": "⌉",
    "lfloor": "⌊",
    "rfloor": "⌋",
    "odot": "⊙",
    "gets": "←",
    "epsilon": "ε",
    "sum": "Σ",
    "prod": "Π",
    "!": "",
    "_": "\0",
    **{
        word: f" {word} "
        for word in ("ln", "log", "exp", "tanh", "max", "min", "cos", "sin", "det")
    },
}
_SPACING = [
    (r"\s*([←→≤≥≠≈×·⊙∝∈])\s*", r" \1 "),
    (r"(?:(?<=[α-ω∂∇Δ⌈⌊])|(?<=∂²)) (?=[^\W\d]\b|[^\W\d][₀-₉²])(?!ln)", ""),
    (r"\s+", " "),
    (r" (?=[⌉⌋])|(?<=‖\w) (?=‖)", ""),
    (r"(?<=[\w)] )±(?=\S)", "± "),
    (r"(?<=[a-z]{2}) (?=[(₀-₉ᵢⱼₖ²_])|(?<=[(\[√]) |(?<=^-) |(?<=[=(] -) (?=[a-z]{2})", ""),
    (r"^\s|\s$", ""),
]
_ONE_TERM = re.compile(r"[\d.]+|(?:∂²?)?[^\W\d]\u0302?[₀-₉ₐ-ₜᵢⱼ²³]*|√?\([^()]*\)[²³]?|√\w\u0302?")


def legible(text: str) -> str:
    """The text with each formula in plain Unicode."""
    return SPAN.sub(_span, text) if "$" in text else text


def _span(match: re.Match[str]) -> str:
    if match[1] or match[2]:
        return "    " * bool(match[1]) + _formula(match[1] or match[2])
    return "$" if match[0] == r"\$" else match[0]


@lru_cache(maxsize=4096)
def _formula(latex: str) -> str:
    # TeX drops the space after a macro, but here nothing would put it back before a sign.
    text = _SCRIPT.sub(_script, re.sub(r"(\\[A-Za-z]+) (?=[-+=<>/])", r"\1{} ", latex))
    if re.search(r"[\\{]", text):
        converter, syntax = _converter()
        text = converter.latex_to_text(text, latex_context=syntax).replace("\0", "_")
    for pattern, replacement in _SPACING:
        text = re.sub(pattern, replacement, text)
    return text


def _script(match: re.Match[str]) -> str:
    sign, inner = match[1], _formula(match[2]).replace(" ", "")
    if all(letter in _SMALL[sign] for letter in inner):
        text = "".join(_SMALL[sign][letter] for letter in inner)
    else:
        is_bare = inner.isalnum() if sign == "_" else re.fullmatch(r"[^\W\d]|[\d.]+", inner)
        text = sign + (inner if is_bare else f"({inner})")
    follows_macro = re.search(r"\\[A-Za-z]+$", match.string[: match.start()])
    return "{}" * bool(follows_macro) + text


def _grouped(text: str) -> str:
    text = re.sub(r"(?<=[∂²α-ω]) (?=[^\W\d])", "", text.strip())
    return text if _ONE_TERM.fullmatch(text) else f"({text})"


@cache
def _converter() -> tuple[Any, Any]:
    from pylatexenc import latex2text, latexwalker, macrospec

    def arguments(node: Any, l2tobj: Any) -> list[str]:
        return [l2tobj.nodelist_to_text([part]) for part in node.nodeargd.argnlist if part]

    def fraction(node: Any, l2tobj: Any) -> str:
        top, bottom = map(_grouped, arguments(node, l2tobj))
        # Without brackets, 1/N Σx would read as one over the whole product.
        continues = re.match(
            r"\s*(?!\\(?:times|cdot|approx|[lg]e|right|quad))[\w(\\]",
            node.parsing_state.s[node.pos + node.len :],
        )
        text = f"{top}/{bottom}"
        return {"1/2": "½", "1/4": "¼"}.get(text, f"({text})" if continues else text)

    def root(node: Any, l2tobj: Any) -> str:
        return "√" + _grouped(arguments(node, l2tobj)[-1])

    def matrix(node: Any, l2tobj: Any) -> str:
        rows = "".join(part.latex_verbatim() for part in node.nodelist).split("\\\\")
        cells = [", ".join(map(_formula, row.split("&"))) for row in rows if row.strip()]
        return "[" + ", ".join(f"[{row}]" for row in cells) + "]"

    fractions = ("frac", "tfrac", "dfrac")
    macros = {**_SYMBOLS, "sqrt": root, **dict.fromkeys(fractions, fraction)}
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
    return latex2text.LatexNodes2Text(latex_context=texts, strict_latex_spaces=True), syntax
