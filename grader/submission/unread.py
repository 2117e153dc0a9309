"""Files that were handed in and not read, and how likely each is to hold work."""

import posixpath
import re
from typing import Literal, TypeAlias

import msgspec

from grader.submission.filenames import (
    TYPESET,
    is_named_answers,
    is_project_file,
    kind_of,
    suffix_of,
)

# "likely": it may answer any problem that nothing else does. "possible": only if it is named like
# the problem, or nothing of the problem's kind was answered. "data": the code may need it.
Likelihood: TypeAlias = Literal["likely", "possible", "data"]

_PLOT = re.compile(r"plot|fig|chart|graph|curve|loss|accuracy|output|result|logo", re.IGNORECASE)
_PHOTO = re.compile(
    r"\.(?:jpe?g|hei[cf])$|scan|screen|photo|^img|^page|截[图屏]|图片", re.IGNORECASE
)
# What goes with the work, and seldom stands in for part of it.
_READING = re.compile(
    r"lecture|slides|syllabus|textbook|handout|instructions|report|write-?up|essay|讲义|课件|报告",
    re.IGNORECASE,
)


class Unread(msgspec.Struct, frozen=True):
    name: str
    cause: str  # a sentence that names the file
    likelihood: Likelihood
    defines: list[str] = []  # functions that can be made out in a damaged file


def is_stray_document(file: Unread) -> bool:
    """A PDF, a photo or the like, whose name does not say that it holds answers."""
    return kind_of(file.name) in ("document", "picture") and not is_named_answers(file.name)


def likelihood_of(name: str, was_refused: bool) -> Likelihood | None:
    """None if the file is no work. One that was not refused was opened, and showed none."""
    base, kind, suffix = posixpath.basename(name), kind_of(name), suffix_of(name)
    if is_named_answers(name):
        return "likely"
    if kind == "picture":
        if _PLOT.search(base):
            return None
        return "likely" if _PHOTO.search(base) else "possible"
    if is_project_file(name) or base.lower() in ("data", "dataset", "datasets"):
        return None
    if _READING.search(base) and kind not in ("work", "archive"):
        return "possible"
    if suffix == "pdf" and _PLOT.search(base):
        return "possible"
    if kind in ("document", "archive") or base == "link.html":
        return "likely"
    if was_refused:
        return "possible" if suffix in ("txt", "json") and kind != "work" else "likely"
    if suffix in TYPESET and not suffix.startswith("htm"):
        return "likely"
    return None if kind == "work" or suffix == "json" else "possible"
