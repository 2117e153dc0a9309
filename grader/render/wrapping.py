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
_OWN_LINE = re.compile(r"\s|[-*•✓✗|#]+ |>|[A-Z]\. |\d\. |[-=]{3,}$|$")
_ITEM = re.compile(r" *(?:-|\d+\.) ")


def unwrapped(text: str) -> str:
    """Joins the lines of each paragraph. Lists, tables and indented lines keep their own."""
    lines: list[str] = []
    for line in text.split("\n"):
        previous = lines[-1] if lines else ""
        if _continues(previous, line):
            lines[-1] += _space_between(previous, line.lstrip()) + line.lstrip()
        else:
            lines.append(line)
    return "\n".join(lines)


def _continues(previous: str, line: str) -> bool:
    if not previous or previous.endswith(("  ", "\\", "---", "===")):  # a break, or a rule
        return False
    if previous.startswith("- ") and re.match(r"  \S", line):
        return not _ITEM.match(line)
    if previous[0] in " |#" or _OWN_LINE.match(line):
        return False
    return not (_ITEM.match(previous) and _ITEM.match(line))


def _space_between(previous: str, line: str) -> str:
    meeting = previous.rstrip("*_")[-1:] + line.lstrip("*_")[:1]
    return "" if re.fullmatch(f"[{_WIDE}]{{2}}|[{_CLOSERS}].", meeting) else " "


def wrapped(text: str, width: int) -> str:
    return "\n".join(_wrapped_line(line, width) for line in text.split("\n"))


@lru_cache(maxsize=1024)  # a release wraps the same lines for every variant
def _wrapped_line(line: str, width: int) -> str:
    if line.startswith(("    ", "|")) or cells(line) <= width:
        return line
    lead = re.match(r"\s*(?:(?:[-•✓✗>]|\w\.|\d\d\.) )?", line)
    assert lead
    rows, used = [lead[0]], len(lead[0])
    for piece in re.findall(_PIECE, line[lead.end() :]):
        size = cells(piece)
        if used + size > width and not piece.isspace() and rows[-1].strip():
            used = len(lead[0])
            rows.append(" " * used)
        rows[-1] += piece
        used += size
    return "\n".join(row.rstrip() for row in rows)
