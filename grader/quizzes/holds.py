"""Decides when a quiz's low mark may be due to what was not read, and so is left to a person."""

import posixpath

from grader.results import Mark
from grader.submission import belonging, filenames
from grader.submission.unread import Unread
from grader.submission.work import Work


def cause_to_hold(mark: Mark, work: Work, stems: set[str]) -> str:
    files = (file for file in work.contents.unread if _may_answer(file, mark, work, stems))
    return belonging.causes_of(files) or _stray_section(mark, work)


def _may_answer(file: Unread, mark: Mark, work: Work, stems: set[str]) -> bool:
    if file.likelihood == "data":
        return False
    if mark.id in file.defines:
        return True
    by_name = belonging.belongs_by_name(file, mark.id, stems, other_suffix="py")
    if by_name is not None:
        return by_name
    if filenames.is_named_answers(posixpath.basename(file.name)):
        return True
    has_begun = work.sheet.answer_count > 0
    return mark.status == "unanswered" and belonging.may_be_missing_work(file, work, has_begun)


def _stray_section(mark: Mark, work: Work) -> str:
    """A blank quiz's answers may stand under a name that the course does not know."""
    if mark.status != "unanswered":
        return ""
    for file, sheet in work.sheets.items():
        for section in sheet.unknown:
            if section.has_entries:
                return belonging.stray_section(file, section.name)
    return ""
