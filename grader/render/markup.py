"""Course text as HTML. Styles are inline, since an LMS takes no style sheet with a question."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from grader.render.mathml import mathml
from grader.render.syntax import SPAN, revealed

if TYPE_CHECKING:
    from markdown_it.token import Token

Maths = Callable[[str, bool], str]  # from LaTeX, and whether it is displayed, to safe HTML
_SET_APART = "white-space: pre; overflow-x: auto; margin: .6em 0 .6em 1.5em"
_CELL = "border: 1px solid #b6c2cf; padding: .2em .6em; font-size: 1em; color: inherit"
_STYLES = {
    "table": "border-collapse: collapse; width: auto; margin: .6em 0",
    "th": _CELL,
    "td": _CELL,
    "blockquote": "border-left: 3px solid #b6c2cf; margin: .6em 0; padding-left: 1em",
    "h1": "font-size: 1.15em; margin: .8em 0 .3em",
    **{f"h{level}": "font-size: 1em; margin: .8em 0 .3em" for level in range(2, 7)},
}
_ROW = r"\[[-\d.e, ]+\]"
_MATRIX = re.compile(rf"\[({_ROW}(?:, {_ROW})+)\]")


def to_html(source: str, maths: Maths = mathml) -> Markup:
    from grader.render import markdown

    return Markup(_html(markdown.blocks(source), maths))


def inline_html(source: str, maths: Maths = mathml) -> Markup:
    """For an option or a label. One paragraph goes without its <p>."""
    from grader.render import markdown

    tokens = markdown.blocks(source) if "\n" in source else markdown.one_line(source)
    if len(tokens) == 3 and tokens[0].type == "paragraph_open":
        tokens = tokens[1:2]
    return Markup(_html(tokens, maths))


def code_spans(text: str) -> Markup:
    """For text that is not course text, and may hold what a student wrote."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _html(tokens: Sequence[Token], maths: Maths) -> str:
    return "".join(_element(token, maths) for token in tokens if not token.hidden)


def _element(token: Token, maths: Maths) -> str:
    content = revealed(token.content)
    match token.type:
        case "inline":
            return _html(token.children or [], maths)
        case "text" | "text_special":
            return _prose(content, maths)
        case "maths":
            return _with_maths(content, maths)
        case "code_inline":
            return f"<code>{escape(content)}</code>"
        case "fence":
            return f'<pre style="white-space: pre-wrap"><code>{escape(content)}</code></pre>'
        case "set_apart":
            return _set_apart(content, maths)
        case "softbreak" | "hardbreak":  # lines that run on were joined before now
            return "<br>"
        case "image":  # our pages load nothing from elsewhere
            address = escape(token.attrs["src"])
            return f'<a href="{address}">{escape(content) or address}</a>'
    return _tag(token)


def _tag(token: Token) -> str:
    name = token.tag
    if token.type.startswith("heading"):  # below the page's title, and the problem's
        name = f"h{min(6, int(name[1]) + 2)}"
    if token.nesting < 0:
        return f"</{name}>"
    attributes = dict(token.attrs)
    if style := _STYLES.get(token.tag):
        attributes["style"] = f"{style}; {attributes.get('style', '')}".rstrip("; ")
    listed = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
    return f"<{name}{revealed(listed)}>"


def _set_apart(lines: str, maths: Maths) -> str:
    text = textwrap.dedent(lines)
    is_call = re.search(r"(?m)^(?:→|# →|def) ", text)  # where a matrix is Python's
    style = _SET_APART
    if is_call or not ("$" in text or _MATRIX.search(text)):
        style += "; font-family: monospace"  # columns lined up with spaces need equal widths
    return f'<div style="{style}">{escape(text) if is_call else _with_maths(text, maths)}</div>'


def _with_maths(text: str, maths: Maths) -> str:
    """Text in which only maths and code spans are read."""
    parts, end = [], 0
    for span in SPAN.finditer(text):
        parts.append(_prose(text[end : span.start()], maths))
        if span.lastgroup:
            latex = " ".join(span[span.lastgroup].split())
            parts.append(maths(latex, span.lastgroup == "displayed"))
        else:
            parts.append("$" if span[0] == r"\$" else f"<code>{escape(span[0][1:-1])}</code>")
        end = span.end()
    return "".join([*parts, _prose(text[end:], maths)])


def _prose(text: str, maths: Maths) -> str:
    """A matrix of numbers is written as lists for the terminal, but is better seen as one."""

    def typeset(match: re.Match[str]) -> str:
        rows = r" \\ ".join(row.replace(",", " &") for row in match[1][1:-1].split("], ["))
        return maths(rf"\begin{{bmatrix}} {rows} \end{{bmatrix}}", False)

    return _MATRIX.sub(typeset, str(escape(text)))
