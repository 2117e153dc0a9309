"""Text made safe for a terminal, a log or XML, and measured in a terminal's cells."""

import re
import unicodedata
from functools import cache

_CONTROLS = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """Users' text without the characters that steer a terminal or break XML."""
    return _CONTROLS.sub("\ufffd", text)


def for_a_log(text: str) -> str:
    """Breaks up what GitHub's and Azure's runners would take for a command, indented or not."""
    return re.sub(r"(?m)(^\s*:)(?=:)|(#)(?=#(?:vso)?\[)", r"\1\2 ", text)


def shortened(text: str, length: int = 60) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def cells(text: str) -> int:
    """How wide the text is in a terminal."""
    return len(text) if text.isascii() else sum(map(_cells_of, text))


def padded(text: str, width: int) -> str:
    return text + " " * (width - cells(text))


@cache
def _cells_of(letter: str) -> int:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):  # accents, joiners and the like
        return 0
    return 2 if unicodedata.east_asian_width(letter) in ("W", "F") else 1
