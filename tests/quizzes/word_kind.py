"""One word, in any case."""

from collections.abc import Sequence
from typing import Any

from grader.errors import Unreadable
from grader.language import _
from grader.quizzes.base import Answer, Blank, Judge, Question, Step
from grader.results import Finding


class WordBlank(Blank, frozen=True, tag="word"):
    def read(self, text: str) -> list[Answer]:
        word = text.strip().rstrip(".").casefold()
        if not word.isalpha():
            raise Unreadable(_("Give one word."))
        return [Answer(word, read_as=word)]


class WordQuestion(Question):
    def instruction(self) -> str:
        return _("one word")

    def blank(self) -> WordBlank:
        return WordBlank()


class WordJudge(Judge):
    guessable = True

    def findings(self, answer: Any, right: Sequence[Any], question: Question) -> list[Finding]:
        if any(word.startswith(answer) for word in right):
            say = _("{step} is cut short.", step=question.name)
            return [Finding(say, "cut-short", advice=_("Write the whole word."), symptom=True)]
        return []


class Word(Step):
    yaml_key = "word"
    question_class = WordQuestion
    judge_class = WordJudge

    def normalised(self, value: Any) -> str:
        return str(value).casefold()
