"""The Markdown of course text: CommonMark with tables and maths, made safe for arithmetic."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from grader.plaintext import cells
from grader.render.syntax import SPAN, hidden, revealed
from grader.render.wrapping import unwrapped

# Anything else stays text, be it a script or the call in `layers[0](x)`.
_ADDRESS = re.compile(r"(?i)https?://|mailto:|\.{0,2}/\w|[\w/%-]+\.(?:pdf|html|md|ipynb|png)$")
_ESCAPABLE = "$*_`|\n"  # elsewhere a backslash is itself, as in \( or C:\data
_ITEM_OR_FENCE = re.compile(r"[-*+] |\d+[.)] |```|~~~")
_UNFINISHED = re.compile(r"[^\s+>#|`].*[^\s:：.。]")  # a sentence, which may go on with + or >
_PYTHON_NAMES = {*dir(type), *dir(list), "__main__", "__next__", "__future__"}


@lru_cache(maxsize=1024)  # a release reads the same text for many variants
def blocks(source: str) -> Sequence[Token]:
    return parser().parse(source)


@lru_cache(maxsize=1024)
def one_line(source: str) -> Sequence[Token]:
    """With no blocks, since an option such as "> 0" or "- 1" is not a quotation or a list."""
    return parser().parseInline(source)


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(_ADDRESS.match(url))

    def normalizeLink(self, url: str) -> str:
        return super().normalizeLink(revealed(url))


@cache
def parser() -> MarkdownIt:
    markdown = _Parser("commonmark", {"html": False, "xhtmlOut": False})
    markdown.enable(["table", "strikethrough"])
    markdown.disable("entity")  # like the rest of HTML, &lt; is text
    markdown.disable("lheading")  # `_paragraph` tries it
    markdown.core.ruler.before("block", "hide_signs", _hide_signs)
    markdown.core.ruler.after("block", "join_lines", _join_lines)
    markdown.block.ruler.at("code", _set_apart)
    markdown.block.ruler.at("paragraph", _paragraph)
    markdown.inline.ruler.before("escape", "maths", _maths)
    markdown.inline.ruler.at("escape", _escape)
    markdown.inline.ruler.at("emphasis", _emphasis)
    return markdown


def _hide_signs(state: StateCore) -> None:
    """Blocks are found before maths is, so a sum's signs could start a list or split a cell."""

    def in_span(span: re.Match[str]) -> str:
        if not span.lastgroup:
            return re.sub(r"(?<!\\)\|", hidden("|"), span[0]) if "\n" not in span[0] else span[0]
        text = span[0].replace("|", hidden("|"))
        is_quoted = state.src.startswith(">", state.src.rfind("\n", 0, span.start()) + 1)
        return text if is_quoted else text.replace("\n", hidden("\n"))

    lines = SPAN.sub(in_span, state.src).split("\n")
    for row in range(1, len(lines)):
        if lines[row].startswith(("+", ">")) and _UNFINISHED.fullmatch(lines[row - 1]):
            lines[row] = hidden(lines[row][0]) + lines[row][1:]
    state.src = "\n".join(lines)


def _join_lines(state: StateCore) -> None:
    """As the terminal does, which puts no space between lines of Chinese."""
    for token in state.tokens:
        if token.type == "inline":
            token.content = unwrapped(re.sub(r"\n[ \t]+", "\n", token.content))


def _is_set_apart(state: StateBlock, line: int) -> bool:
    indent = state.sCount[line] - state.blkIndent
    start = state.bMarks[line] + state.tShift[line]
    if state.isEmpty(line) or indent < 1:
        return False
    if indent == 1 and state.blkIndent and not state.isEmpty(line - 1):
        return False  # a numbered item that runs on with four spaces
    return indent >= 4 or not _ITEM_OR_FENCE.match(state.src, start)


def _set_apart(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Indented lines keep their layout, as Markdown's code does, but may hold maths."""
    if not _is_set_apart(state, start):
        return False
    line = start + 1
    while line < end and not state.isEmpty(line) and state.sCount[line] > state.blkIndent:
        line += 1
    token = state.push("set_apart", "div", 0)
    token.content, token.map = state.getLines(start, line, state.blkIndent, False), [start, line]
    state.line = line
    return True


def _paragraph(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """An indented line ends a paragraph, with no need of a blank line before it."""
    last, line = state.lineMax, start + 1
    while line < last and not state.isEmpty(line) and not _is_set_apart(state, line):
        line += 1
    state.lineMax = line
    if not rules_block.lheading(state, start, line, silent):
        rules_block.paragraph(state, start, line, silent)
    state.lineMax = last
    return True


def _maths(state: StateInline, silent: bool) -> bool:
    span = SPAN.match(state.src, state.pos, state.posMax)
    if not span or not span.lastgroup:
        return False
    if not silent:
        state.push("maths", "math", 0).content = span[0]
    state.pos = span.end()
    return True


def _escape(state: StateInline, silent: bool) -> bool:
    following = state.src[state.pos + 1 : state.pos + 2]
    line = state.src[: state.pos].rpartition("\n")[2]
    starts_a_block = following == "." if line.isdigit() else not line and following in "#>+-"
    return (following in _ESCAPABLE or starts_a_block) and rules_inline.escape(state, silent)


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Stars within a word multiply, as in a*b*c. Chinese has no spaces to mark a word's edge."""
    start, known = state.pos, len(state.delimiters)
    if not rules_inline.emphasis.tokenize(state, silent):
        return False
    run = state.src[start : state.pos]
    before, after = state.src[start - 1 : start] or " ", state.src[state.pos : state.pos + 1] or " "
    name = re.match(r"\w+", state.src[start:])
    for delimiter in state.delimiters[known:]:
        if run[0] == "*":
            beside_chinese = len(run) > 1 and 2 in (cells(before), cells(after))
            follows_term = _is_in_a_word(before) or before in ")]}$`'^"
            delimiter.open = not after.isspace() and (beside_chinese or not follows_term)
            delimiter.close = not before.isspace() and (beside_chinese or not _is_in_a_word(after))
        elif len(run) > 2 or (name and name[0] in _PYTHON_NAMES):  # a blank to fill, or __init__
            delimiter.open = delimiter.close = False
    return True


def _is_in_a_word(letter: str) -> bool:
    return letter.isalnum() and cells(letter) < 2
