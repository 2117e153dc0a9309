"""The four parts of a kind of question, each with one job.

A `Step` loads it, a `Question` displays it, a `Blank` reads what was typed, and a `Judge` marks it.
"""

from grader.quizzes.base.blank import Answer, Blank
from grader.quizzes.base.judge import Judge
from grader.quizzes.base.question import Layout, Question
from grader.quizzes.base.step import Step

__all__ = ["Answer", "Blank", "Judge", "Layout", "Question", "Step"]
