"""Course text as HTML: paragraphs, lists, indented lines, code and maths."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from markupsafe import Markup, escape

from grader.mathtext import SPAN
from grader.output.wrapping import unwrapped

Maths = Callable[[str, bool], str]  # from LaTeX, and whether it is displayed, to safe HTML
_SET_APART = "white-space: pre; overflow-x: auto; margin: .6em 0 .6em 1.5em"
_ROW = r"\[[-\d.e, ]+\]"
_MATRIX = re.compile(rf"\[({_ROW}(?:, {_ROW})+)\]")


@lru_cache(maxsize=4096)
def mathml(latex: str, displayed: bool) -> str:
    """Browsers typeset this themselves, with no script or font to fetch."""
    from latex2mathml.converter import convert

    return convert(latex, display="block" if displayed else "inline")


def inline_html(source: str, maths: Maths = mathml) -> Markup:
    parts, end = [], 0
    for span in SPAN.finditer(source):
        parts.append(_prose(source[end : span.start()], maths))
        if span[1] or span[2]:
            parts.append(maths(" ".join((span[1] or span[2]).split()), bool(span[1])))
        else:
            parts.append("$" if span[0] == r"\$" else f"<code>{escape(span[0][1:-1])}</code>")
        end = span.end()
    return Markup("".join([*parts, _prose(source[end:], maths)]))


def _prose(text: str, maths: Maths) -> str:
    """A matrix of numbers is written as lists for the terminal, but is better seen as one."""

    def typeset(match: re.Match[str]) -> str:
        rows = r" \\ ".join(row.replace(",", " &") for row in match[1][1:-1].split("], ["))
        return maths(rf"\begin{{bmatrix}} {rows} \end{{bmatrix}}", False)

    return _MATRIX.sub(typeset, str(escape(text)))


def to_html(source: str, maths: Maths = mathml) -> Markup:
    def kind(line: str) -> str:
        return (
            ""
            if not line.strip()
            else "ul"
            if line.startswith("- ")
            else "div"
            if line[0] == " "
            else "p"
        )

    blocks = []
    for tag, group in groupby(unwrapped(source).split("\n"), key=kind):
        lines = list(group)
        if tag == "p":
            blocks += [f"<p>{inline_html(line, maths)}</p>" for line in lines]
        elif tag == "ul":
            items = "".join(f"<li>{inline_html(line[2:], maths)}</li>" for line in lines)
            blocks.append(f"<ul>{items}</ul>")
        elif tag == "div":
            indent = min(len(line) - len(line.lstrip()) for line in lines)
            body = inline_html("\n".join(line[indent:] for line in lines), maths)
            # Tables are lined up with spaces, so their letters need equal widths.
            font = (
                ""
                if "$" in "".join(lines) or _MATRIX.search("".join(lines))
                else "; font-family: monospace"
            )
            blocks.append(f'<div style="{_SET_APART}{font}">{body}</div>')
    return Markup("\n".join(blocks))
