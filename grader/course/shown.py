"""What a problem shows a student, in pieces that can be compared after an edit."""

import re
from collections.abc import Collection
from itertools import zip_longest
from typing import NamedTuple

from grader import language
from grader.course.expressions import Values
from grader.course.problem import Problem
from grader.course.text import Text
from grader.render.syntax import revealed

WAY_OUT = (
    "Students were shown the released version, so put it back; keys may change. "
    "To set the new version, release it into another folder."
)
_EXCERPT = 50
_NUMBER = re.compile(r"(?:(?<![\w)}\]])[-−])?\d+(?:\.\d+)?")


class TextPlace(NamedTuple):
    name: str
    language: str
    among: str = ""  # the list that it is in, for an option or a group


EXAMPLE = TextPlace("the example", "")  # its numbers are no part of the question


class Display(NamedTuple):
    form: dict[str, str]  # all that decides what an answer looks like
    wording: dict[TextPlace, str]


class Rewording(NamedTuple):
    what: str
    before: str
    after: str

    def __str__(self) -> str:
        pairs = enumerate(zip_longest(self.before, self.after))
        first = next((place for place, (old, new) in pairs if old != new), 0)
        start = max(first - _EXCERPT // 2, 0)
        before, after = (_excerpt(text, start) for text in (self.before, self.after))
        return f"Since the release, {self.what} has changed from {before} to {after}."


def wording_of(texts: dict[tuple[str, str], Text], values: Values) -> dict[TextPlace, str]:
    wording = {}
    for code in language.LANGUAGES:
        with language.using(code):
            for (name, among), text in texts.items():
                wording[TextPlace(name, code, among)] = " ".join(
                    revealed(text.source(values)).split()
                )
    return wording


def _keeps_numbers(before: str, after: str) -> bool:
    """Whether each number is still there, and in its turn."""
    remaining = iter(_NUMBER.findall(after))
    return all(number in remaining for number in _NUMBER.findall(before))


def check_names(now: Problem, what: str, old: Collection[str], new: Collection[str]) -> None:
    changes = [f"the {what} '{name}' is gone" for name in sorted(old) if name not in new]
    changes += [f"the {what} '{name}' is new" for name in sorted(new) if name not in old]
    if changes:
        raise now.error(f"Since the release, {' and '.join(changes)}.", WAY_OUT)


def compared(now: Problem, old: Display, new: Display) -> list[Rewording]:
    """Each change of wording. Any other change is an error."""
    for what in old.form | new.form:
        if old.form.get(what) != new.form.get(what):
            change = Rewording(what, old.form.get(what, ""), new.form.get(what, ""))
            raise now.error(str(change), WAY_OUT)
    changes = []
    for place in old.wording | new.wording:
        change = Rewording(place.name, old.wording.get(place, ""), new.wording.get(place, ""))
        if change.before == change.after:
            continue
        for other, text in old.wording.items():
            if place.among and other.among == place.among and text == change.after:
                cause = f"Since the release, {place.name} has taken the text of {other.name}."
                raise now.error(cause, WAY_OUT)
        if place != EXAMPLE and not _keeps_numbers(change.before, change.after):
            raise now.error(f"{change} Its numbers differ.", WAY_OUT)
        changes.append(change)
    return changes


def _excerpt(text: str, start: int) -> str:
    if not text:
        return "nothing"
    opening = "…" if start else ""
    ending = "…" if len(text) > start + _EXCERPT else ""
    return f'"{opening}{text[start : start + _EXCERPT]}{ending}"'
