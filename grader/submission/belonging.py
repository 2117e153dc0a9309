"""Whether something that was not read may be the work on a given problem."""

import posixpath
from collections.abc import Iterable

from grader.course.names import plain_name
from grader.language import _
from grader.plaintext import shortened
from grader.submission import filenames
from grader.submission.unread import Unread
from grader.submission.work import Work

_MOST_NAMED = 3


def causes_of(files: Iterable[Unread]) -> str:
    """Why the first few of them were not read."""
    return " ".join([file.cause for file in files][:_MOST_NAMED])


def belongs_by_name(file: Unread, id: str, stems: set[str], other_suffix: str) -> bool | None:
    """None where the name does not tell.

    `stems` are all problems' plain names, and `other_suffix` is that of the other kind of work.
    """
    base, stem = posixpath.basename(file.name), filenames.plain_stem(file.name)
    if stem in stems:
        return stem == plain_name(id)
    parts = filenames.name_parts(base)
    if parts and parts["kind"].lower() == other_suffix and not base.lower().endswith(".txt"):
        return False
    return True if plain_name(id) in plain_name(base) else None


def may_be_missing_work(file: Unread, work: Work, has_begun: bool) -> bool:
    """For a problem with no answer. `has_begun` says whether any of its kind has one."""
    if file.likelihood == "likely":
        return True
    # A student who has not begun may well keep notes in their own folder.
    return not has_begun and not work.own


def stray_section(file: str, name: str) -> str:
    return _(
        "{file} has answers under [{name}], which is no quiz of this course.",
        file=file,
        name=shortened(name),
    )
