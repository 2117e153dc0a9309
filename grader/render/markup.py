"""Course text as HTML: paragraphs, lists, indented lines, code and maths."""

import html
import re
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from xml.etree.ElementTree import tostring

from markupsafe import Markup, escape

from grader.render.mathtext import SPAN
from grader.render.wrapping import unwrapped

Maths = Callable[[str, bool], str]  # from LaTeX, and whether it is displayed, to safe HTML
_SET_APART = "white-space: pre; overflow-x: auto; margin: .6em 0 .6em 1.5em"
_ROW = r"\[[-\d.e, ]+\]"
_MATRIX = re.compile(rf"\[({_ROW}(?:, {_ROW})+)\]")


@lru_cache(maxsize=4096)
def mathml(latex: str, displayed: bool) -> str:
    """Browsers typeset this themselves, with no script or font to fetch."""
    from latex2mathml.converter import convert_to_element

    # The library's own `convert` unescapes its whole output, so a `<` in \text would open a tag.
    root = convert_to_element(latex, display="block" if displayed else "inline")
    for element in root.iter():
        element.text = element.text and html.unescape(element.text)
    return tostring(root, encoding="unicode", short_empty_elements=False)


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


def _tag(line: str) -> str:
    if not line.strip():
        return ""
    if line.startswith("- "):
        return "ul"
    return "div" if line[0] == " " else "p"


def to_html(source: str, maths: Maths = mathml) -> Markup:
    blocks = []
    for tag, group in groupby(unwrapped(source).split("\n"), key=_tag):
        lines = list(group)
        if tag == "p":
            blocks += [f"<p>{inline_html(line, maths)}</p>" for line in lines]
        elif tag == "ul":
            items = "".join(f"<li>{inline_html(line[2:], maths)}</li>" for line in lines)
            blocks.append(f"<ul>{items}</ul>")
        elif tag == "div":
            indent = min(len(line) - len(line.lstrip()) for line in lines)
            text = "\n".join(line[indent:] for line in lines)
            is_call = bool(re.search(r"(?m)^(?:→|def) ", text))  # where a matrix is Python's
            body = escape(text) if is_call else inline_html(text, maths)
            # Tables are lined up with spaces, so their letters need equal widths.
            font = "; font-family: monospace" * (
                is_call or not ("$" in text or _MATRIX.search(text))
            )
            blocks.append(f'<div style="{_SET_APART}{font}">{body}</div>')
    return Markup("\n".join(blocks))


def code_spans(text: str) -> Markup:
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))
