"""One choice, or several. Several earn their mark only when exactly the right ones are ticked."""

from collections.abc import Sequence
from typing import Any

from grader.course.expressions import Expression, Scope
from grader.course.yamlfile import Node
from grader.language import _
from grader.plaintext import cells
from grader.quizzes.base import Layout, Question, lms
from grader.quizzes.base.lettered import (
    SEVERAL_RIGHT,
    Lettered,
    LetteredJudge,
    LetteredQuestion,
    LettersBlank,
    rules_source,
)
from grader.results import Finding

_GIVEAWAY = 1.3  # a right option this many times as long as any other stands out


class ChoicesQuestion(LetteredQuestion):
    def instruction(self) -> str:
        return _("every letter that applies")

    def blank(self) -> LettersBlank:
        return LettersBlank(self.plain_options(), "several")

    def write(self, value: Any) -> str:
        return ", ".join(sorted(map(self.letter, value)))

    def solution(self) -> list[str]:
        lines = super().solution()
        for id in self.order:
            if id in self.key:
                lines.append(f"✓ {self.line(id)}")
            else:
                lines += [f"✗ {self.line(id)}", *self.why_lines(id)]
        return lines

    def layout(self) -> Layout:
        return Layout("checkbox", options=self.typeset_options())

    def for_lms(self, known: lms.KnownAnswers) -> lms.Choice:
        heading = self.heading(_("choose all that apply"))
        return lms.Choice(self.name, heading, self._lms_options(known), several=True)

    def _lms_options(self, known: lms.KnownAnswers) -> list[lms.Option]:
        self.check_one_right_answer(known)
        return [
            lms.Option(text, id in self.key, "" if id in self.key else self.typeset_why(id))
            for id, text in zip(self.order, self.typeset_options(), strict=True)
        ]


class OneChoiceQuestion(ChoicesQuestion):
    def instruction(self) -> str:
        return _("one letter")

    def blank(self) -> LettersBlank:
        return LettersBlank(self.plain_options(), "one")

    def write(self, value: Any) -> str:
        return " / ".join(sorted(map(self.letter, value)))

    def write_one(self, value: Any) -> str:
        return self.write(value[:1])

    def layout(self) -> Layout:
        return Layout("radio", wide=False, options=self.typeset_options())

    def for_lms(self, known: lms.KnownAnswers) -> lms.Choice:
        if len(self.key) > 1:
            raise lms.Unfit(SEVERAL_RIGHT)
        return lms.Choice(self.name, self.heading(_("choose one")), self._lms_options(known))


class ChoicesJudge(LetteredJudge):
    step: "SeveralChoices"

    def findings(self, answer: Any, right: Sequence[Any], question: Question) -> list[Finding]:
        assert isinstance(question, LetteredQuestion)
        wrongly_ticked = [id for id in question.order if id in answer and id not in question.key]
        if wrongly_ticked:
            return list(filter(None, map(question.why_finding, wrongly_ticked)))
        say = _("In {step}, what you ticked is right, but more applies.", step=self.step.name)
        return [Finding(say, "incomplete", symptom=True)]

    def unfair(self, key: Any, reachable: Sequence[Any]) -> str | None:
        if not 0 < len(key) < len(self.step.options):
            return "needs at least one right option and one wrong"
        return super().unfair(key, reachable)

    def made_up(self, question: Question) -> list[str]:
        return [question.write(question.order)]

    def giveaway(self, questions: Sequence[Question]) -> tuple[str, str] | None:
        if not all(map(self._length_stands_out, questions)):
            return None
        return (
            f"The right answer to '{self.step.name}' is given away by its length.",
            "Make the wrong options as full as the right.",
        )

    def _length_stands_out(self, question: Question) -> bool:
        options = self.step.options
        lengths = {id: cells(options[id].text.plain(question.values)) for id in options}
        right = [lengths.pop(id) for id in question.key]
        longest, shortest = max(lengths.values()), min(lengths.values())
        is_long = min(right) > max(longest * _GIVEAWAY, longest + 8)
        is_short = max(right) < min(shortest / 2, shortest - 12)
        return is_long or is_short


class OneChoiceJudge(ChoicesJudge):
    """Where more than one option is right, any of them earns the mark."""

    def accepts(self, answer: Any, right: Sequence[Any]) -> bool:
        return any(answer == value or (answer and set(answer) < set(value)) for value in right)

    def unfair(self, key: Any, reachable: Sequence[Any]) -> str | None:
        # Options that are always right, or share a condition, are meant to be right together.
        # Two different conditions that both hold are an accident of the draw.
        holding = {self.step.conditions[id] for id in key if id in self.step.conditions}
        if not key or len(holding) > 1:
            return "needs exactly one right option"
        return super().unfair(key, reachable)

    def made_up(self, question: Question) -> list[str]:
        return []


class SeveralChoices(Lettered):
    yaml_key = "choices"
    question_class = ChoicesQuestion
    judge_class = ChoicesJudge

    def load(self, fields: dict[str, Node], scope: Scope) -> Expression:
        node = fields[self.yaml_key]
        rules = self.load_options(node, "right", scope)
        if not rules:
            raise node.error("No option is right.", "Give one 'right: true'.")
        self._always = {id for id, rule in rules.items() if rule.text().lower() in ("true", "yes")}
        for id, option in self.options.items():
            if option.why is None and id not in self._always:
                raise option.text.node.error(
                    f"The option '{id}' does not say why it is wrong.", "Add 'why:'."
                )
        self.conditions = {id: rule.text() for id, rule in rules.items() if id not in self._always}
        source = f"[id for id, right in {rules_source(rules, scope)}.items() if right]"
        return Expression(node, scope, source)

    def normalised(self, value: Any) -> tuple[str, ...]:
        return tuple(sorted(set(self.checked_ids(value))))

    def mistake_ids(self) -> list[str]:
        return [id for id in super().mistake_ids() if id.partition("/")[2] not in self._always]


class OneChoice(SeveralChoices):
    yaml_key = "choice"
    question_class = OneChoiceQuestion
    judge_class = OneChoiceJudge
