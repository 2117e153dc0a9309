"""Fits text to a width in terminal cells, in scripts with and without spaces."""

import re
from functools import lru_cache

from grader.plaintext import cells

_WIDE = "\u2e80-\u9fff\u3000-\u303f\uff00-\uffef"
_CLOSERS = "，。、；：？！）》”"
_PIECE = (  # compiled on first use, since its wide ranges take milliseconds
    # Short bracketed spans stay whole, and a sign stays with its neighbours.
    rf"\s+|[（《]*(?:(?:`[^`]{{1,50}}`|\[[^\]]{{1,50}}\]|"
    rf"\([^(){_WIDE}]{{1,24}}\)| [-+=×/←≈] |[^\s{_WIDE}])+|.)"
    rf"[{_CLOSERS}]*"
)
_OWN_LINE = re.compile(r"\s|[-*•✓✗|#]+ |[A-Z]\. |\d\. |$")


def unwrapped(text: str) -> str:
    """Joins the lines of each paragraph. Lists, tables and indented lines keep their own."""
    lines: list[str] = []
    for line in text.split("\n"):
        previous = lines[-1] if lines else ""
        in_item = previous.startswith("- ") and re.match(r"  \S", line)
        if in_item or (previous and not _OWN_LINE.match(line) and previous[0] not in " |#"):
            between_wide = re.fullmatch(
                f"[{_WIDE}]{{2}}|[{_CLOSERS}].", previous[-1] + line.lstrip()[0]
            )
            lines[-1] += " " * (not between_wide) + line.lstrip()
        else:
            lines.append(line)
    return "\n".join(lines)


def wrapped(text: str, width: int) -> str:
    return "\n".join(_wrapped_line(line, width) for line in text.split("\n"))


@lru_cache(maxsize=1024)  # a release wraps the same lines for every variant
def _wrapped_line(line: str, width: int) -> str:
    if cells(line) <= width or line.startswith(("    ", "|")):
        return line
    lead = re.match(r"\s*(?:(?:[-•✓✗]|\w\.) )?", line)
    assert lead
    rows, used = [lead[0]], len(lead[0])
    for piece in re.findall(_PIECE, line[lead.end() :]):
        size = cells(piece)
        if used + size > width and not piece.isspace() and rows[-1].strip():
            rows.append(" " * (used := len(lead[0])))
        rows[-1] += piece
        used += size
    return "\n".join(row.rstrip() for row in rows)
