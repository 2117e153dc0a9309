"""Decides when a low mark may be due to what was not read, and so must be left to a person."""

import posixpath

from grader import limits
from grader.course.names import plain_name
from grader.language import _
from grader.plaintext import shortened
from grader.results import Mark
from grader.submission import filenames
from grader.submission.source import is_untouched
from grader.submission.unread import Unread
from grader.submission.work import Work

_MOST_NAMED = 3


def cause_to_hold(mark: Mark, work: Work, stems: set[str]) -> str:
    """Why the mark cannot stand, or nothing. `stems` are the plain names of all the problems."""
    if mark.done:
        return ""
    unread = [each for each in work.contents.unread if _may_matter(each, mark, work, stems)]
    if unread:
        return " ".join(each.cause for each in unread[:_MOST_NAMED])
    return _stray_section(mark, work) if mark.kind == "quiz" else _doubtful_code(mark, work)


def _may_matter(file: Unread, mark: Mark, work: Work, stems: set[str]) -> bool:
    base, stem = posixpath.basename(file.name), filenames.plain_stem(file.name)
    is_quiz, is_missing = mark.kind == "quiz", mark.status == "unanswered"
    if mark.status == "error" and (base in mark.feedback or _is_imported(base, mark)):
        return True
    if file.likelihood == "data":
        return False
    if mark.id in file.defines:
        return True
    if filenames.kind_of(base) == "picture" and not is_quiz and file.likelihood == "possible":
        return is_missing and not work.has_code  # relu.png is a plot of the function
    if stem in stems:
        return stem == plain_name(mark.id)
    if parts := filenames.name_parts(base):
        kind = parts["kind"].lower()
        if kind == ("py" if is_quiz else "ini") and not base.lower().endswith(".txt"):
            return False
    if plain_name(mark.id) in plain_name(base) or (is_quiz and filenames.is_named_answers(base)):
        return True
    if file.likelihood == "likely":
        return is_missing
    # A student who has not begun may well keep notes in the folder.
    has_begun = work.sheet.answer_count if is_quiz else work.has_code
    return is_missing and not has_begun and not work.own


def _is_imported(base: str, mark: Mark) -> bool:
    module = base.removesuffix(".py")
    return module != base and (
        f"import {module}" in mark.feedback or f"'{module}'" in mark.feedback
    )


def _stray_section(mark: Mark, work: Work) -> str:
    """A blank quiz's answers may stand under a name that the course does not know."""
    if mark.status != "unanswered":
        return ""
    for file, sheet in work.sheets.items():
        for section in sheet.unknown:
            if section.has_entries:
                return stray_section(file, section.name)
    return ""


def stray_section(file: str, name: str) -> str:
    return _(
        "{file} has answers under [{name}], which is no quiz of this course.",
        file=file,
        name=shortened(name),
    )


def _doubtful_code(mark: Mark, work: Work) -> str:
    for file in work.copies_of(mark.id)[limits.RIVAL_FILES :]:
        if work.defines(mark.id, file) and not is_untouched(mark.id, file, work.sources):
            return _(
                "There are more than {count} versions of {name}, and {file} was not tried.",
                count=limits.RIVAL_FILES,
                name=mark.id,
                file=file,
            )
    if mark.status == "error" and filenames.suffix_of(mark.file or "") in filenames.TYPESET:
        return _("The code in {file} may have lost its layout in that format.", file=mark.file)
    return ""
