"""Decides when an exercise's low mark may be due to what was not read, and so is held."""

import posixpath

from grader import limits
from grader.language import _
from grader.results import Mark
from grader.submission import belonging, filenames
from grader.submission.source import is_untouched
from grader.submission.unread import Unread
from grader.submission.work import Work


def cause_to_hold(mark: Mark, names: tuple[str, ...], work: Work, stems: set[str]) -> str:
    """`names` are the functions and classes that the exercise takes from the work."""
    files = (
        file
        for file in work.contents.unread
        if _may_matter(file, mark, work, stems)
        or (file.likelihood != "data" and set(names) & set(file.defines))
    )
    return belonging.causes_of(files) or _doubtful_code(mark, names[0], work)


def _may_matter(file: Unread, mark: Mark, work: Work, stems: set[str]) -> bool:
    base, is_missing = posixpath.basename(file.name), mark.status == "unanswered"
    if mark.status == "error" and (base in mark.feedback or _is_imported(base, mark)):
        return True
    if file.likelihood == "data":
        return False
    if filenames.kind_of(base) == "picture" and file.likelihood == "possible":
        # Beside code, a picture that is named after a function is a plot of it.
        return is_missing and not work.has_code
    by_name = belonging.belongs_by_name(file, mark.id, stems, other_suffix="ini")
    if by_name is not None:
        return by_name
    return is_missing and belonging.may_be_missing_work(file, work, work.has_code)


def _is_imported(base: str, mark: Mark) -> bool:
    module = base.removesuffix(".py")
    return module != base and (
        f"import {module}" in mark.feedback or f"'{module}'" in mark.feedback
    )


def _doubtful_code(mark: Mark, name: str, work: Work) -> str:
    for file in work.copies_of(name)[limits.RIVAL_FILES :]:
        if work.defines(name, file) and not is_untouched(name, file, work.sources):
            return _(
                "There are more than {count} versions of {name}, and {file} was not tried.",
                count=limits.RIVAL_FILES,
                name=name,
                file=file,
            )
    if mark.status == "error" and filenames.suffix_of(mark.file or "") in filenames.TYPESET:
        return _("The code in {file} may have lost its layout in that format.", file=mark.file)
    return ""
