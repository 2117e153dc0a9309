"""Sheets whose numbers a course cannot know without the release that they may have come from."""

from collections import Counter

from grader.course.quiz import Quiz
from grader.course.variants import Variant
from grader.language import _
from grader.marking.quiz import mark_quiz
from grader.marking.results import Mark, Part, mark_from
from grader.marking.transcript import Typed


def from_handout(quiz: Quiz) -> Mark:
    cause = _(
        "Not marked: this sheet is from a handout, and only its release has the numbers. "
        "The instructor must pass the release's folder to `grader grade`."
    )
    return _held(quiz, cause)


def without_fingerprint(quiz: Quiz) -> Mark:
    cause = _(
        "Not marked: the fingerprint line is missing, and the answers do not show which numbers "
        "they are for. If the sheet is from a handout, the instructor must pass the release's "
        "folder to `grader grade`."
    )
    return _held(quiz, cause)


def fit(variant: Variant, others: list[Variant], typed: Typed) -> bool:
    """Whether the answers were surely worked from this variant, or it makes no difference."""
    key = variant.sheet()
    others = [other for other in others if other.sheet() != key]
    is_read = any(part.read_as for part in mark_quiz(variant, typed).parts)
    if not others or not is_read:
        return True
    by_chance = Counter(sign for other in others for sign in _signs(other, typed))
    return any(4 * by_chance[sign] <= len(others) for sign in _signs(variant, typed))


def _signs(variant: Variant, typed: Typed) -> set[str]:
    """The right steps and the known mistakes. A letter may be right by luck, so it is no sign."""
    mark, quiz = mark_quiz(variant, typed), variant.quiz
    worked = {step.name for step in quiz.asked if not step.guessable}
    right = {part.name for part in mark.parts if part.status == "correct"}
    slips = {f"mistake {each.id}" for each in mark.findings if each.id and each.step in worked}
    return (right & worked) | slips


def _held(quiz: Quiz, cause: str) -> Mark:
    parts = [Part(step.name, "unreadable") for step in quiz.asked]
    return mark_from(quiz.id, "quiz", parts, []).holding(cause)
