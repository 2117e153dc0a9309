"""Faults that stop a command. None of them is ever turned into a student's zero."""

from collections.abc import Iterable


class GraderError(Exception):
    """The command cannot go on. The message says why, and what to do."""


class CourseError(GraderError):
    """A course file is at fault. The message starts with its path and line."""


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known name that `word` most likely misspells."""
    names = {name.casefold(): name for name in known}
    if word.casefold() in names:
        return names[word.casefold()]
    from difflib import get_close_matches

    matches = get_close_matches(word.casefold()[:100], names, n=1)
    return names[matches[0]] if matches else None


def suggestion(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """The likely fix for an author's unknown name."""
    match = closest(word, known)
    return f"Did you mean '{match}'?" if match else otherwise


class Unreadable(Exception):
    """A typed answer cannot be read. The message gives the cause."""
