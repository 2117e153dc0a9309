"""The $LaTeX$ in course text, made legible in a terminal."""

import re
from functools import lru_cache
from itertools import zip_longest

from grader.plaintext import cells, padded
from grader.render.macros import COLUMN, ENVIRONMENTS, ROW, UNDERSCORE, converted, is_known
from grader.render.syntax import SPAN, revealed

ENVIRONMENT = re.compile(r"\\(begin|end)\s*\{([^{}]*)\}")
_SCRIPT = re.compile(r"(?<!\\)([_^])\s*(\{(?:[^{}]|\{[^{}]*\})*\}|\\[A-Za-z]+(?:\{[^{}]*\})?|.)")
_SMALL = {
    "^": dict(zip("0123456789+-−()Tnitkldxz⊤′*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ᵀⁿⁱᵗᵏˡᵈˣᶻᵀ′*", strict=True)),
    "_": dict(zip("0123456789+-−=aehijklmnoprstx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜₓ", strict=True)),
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


def legible(text: str) -> str:
    """The text with each formula in plain Unicode, or as written if it cannot be."""
    text = revealed(text)
    return SPAN.sub(_span, text) if "$" in text else text


def _span(match: re.Match[str]) -> str:
    if not match.lastgroup:
        return "$" if match[0] == r"\$" else match[0]
    latex = match[match.lastgroup]
    if not braces_match(latex) or unknown_macros(latex) or unknown_environments(latex):
        return match[0]
    text = _formula(latex)
    if match.lastgroup == "inline":
        return "; ".join(" ".join(row) for row in _rows(text))
    before = match.string[: match.start()].rpartition("\n")[2]
    margin = before if before.isspace() else ""
    return f"\n{margin}".join(f"    {line}" for line in _lined_up(_rows(text)))


def unknown_macros(latex: str) -> list[str]:
    names = dict.fromkeys(re.findall(r"\\\\|\\([A-Za-z]+)", latex))
    return [f"\\{name}" for name in names if name and not is_known(name, _formula)]


def unknown_environments(latex: str) -> list[str]:
    return sorted({name for _end, name in ENVIRONMENT.findall(latex)} - ENVIRONMENTS)


def braces_match(latex: str) -> bool:
    bare = re.sub(r"\\[\\{}]", "", latex)
    return bare.count("{") == bare.count("}") and bare.count(r"\begin") == bare.count(r"\end")


def _rows(text: str) -> list[list[str]]:
    rows = [[cell.strip() for cell in row.split(COLUMN)] for row in text.split(ROW)]
    return [row for row in rows if any(row)]


def _lined_up(rows: list[list[str]]) -> list[str]:
    widths = [max(map(cells, column)) for column in zip_longest(*rows, fillvalue="")]
    return [" ".join(map(padded, row, widths)).rstrip() for row in rows]


@lru_cache(maxsize=4096)
def _formula(latex: str) -> str:
    # TeX drops the space after a macro, but here nothing would put it back before a sign.
    text = _SCRIPT.sub(_script, re.sub(r"(\\[A-Za-z]+) (?=[-+=<>/])", r"\1{} ", latex))
    if re.search(r"[\\{]", text):
        text = converted(text, _formula).replace(UNDERSCORE, "_")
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
    return "{}" + text if follows_macro else text
