"""What can be told about course text without the Markdown parser, which is slow to import."""

import re

# Code spans are matched so that they are left alone. As in Pandoc, "$5 or $6" is not maths.
SPAN = re.compile(
    r"`[^`]*`|\\\$|\$\$(?P<displayed>.+?)\$\$|\$(?=\S)(?P<inline>[^$`]+?)(?<=\S)\$(?!\d)", re.DOTALL
)
_SIGNS = "*_|#~<>]+-\n"
# Unicode keeps the code points from U+FDD0 for a program's own use, so no text holds them.
_STAND_INS = "".join(chr(0xFDD0 + place) for place in range(len(_SIGNS)))
_HIDE, _REVEAL = str.maketrans(_SIGNS, _STAND_INS), str.maketrans(_STAND_INS, _SIGNS)
_INLINE_MARKUP = r"\*\S|(?<![^\W_])_\S|\]\(|<\S+>|~~|\\[*_`|#>+.\n-]|``"
_BLOCK_MARKUP = r"(?m)^ *(?:#+ |>|[*+] |\d+[.)] |[-=:| ]*[-=][-=:| ]*$)|^ +- |^\[.+\]: "


def hidden(signs: str) -> str:
    """Stand-ins that Markdown takes for ordinary letters. `revealed` puts the signs back."""
    return signs.translate(_HIDE)


def revealed(text: str) -> str:
    return text if text.isascii() else text.translate(_REVEAL)


def literal(value: str) -> str:
    """A value to put in course text, where it is not to be read as Markdown. It may hold maths."""
    return re.sub(r"[*_|#~<>]|\](?=[(:])|^[-+](?= )", lambda sign: hidden(sign[0]), value)


def as_markdown(text: str) -> str:
    """Plain text, as a handout stores it, for a browser. Any star left in it is a star."""
    return re.sub(r"[*_]|\](?=\()", lambda sign: hidden(sign[0]), text)


def may_hold_markup(source: str) -> bool:
    """False for text that a terminal can show as it is, but for its maths."""
    has_rows = "$$" in source and r"\\" in source  # such maths needs lines of its own
    if has_rows or "```" in source:
        return True
    prose = SPAN.sub(lambda span: span[0] if span[0] in ("``", r"\$") else "x", source)
    if re.search(_INLINE_MARKUP, prose):
        return True
    return "\n" in prose and bool(re.search(_BLOCK_MARKUP, prose))


def formulas(source: str) -> list[str]:
    found = (span["displayed"] or span["inline"] for span in SPAN.finditer(revealed(source)))
    return [latex for latex in found if latex]


def embedded(source: str) -> str:
    """Text to put within a line. A table or code at either end of it needs lines of its own."""
    lines = source.split("\n")
    if len(lines) > 1:
        if lines[0].startswith(("```", "~~~", "|", "#", "- ", "1. ")):
            source = f"\n\n{source}"
        if lines[-1].startswith(("```", "~~~", "|")):
            source = f"{source}\n\n"
    return source
