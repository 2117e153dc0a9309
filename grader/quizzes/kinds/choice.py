"""One choice, or several. Several earn their mark only when exactly the right ones are ticked."""

from collections.abc import Sequence
from typing import Any

from grader.course.expressions import Expression, Scope
from grader.course.yamlfile import Node
from grader.language import _
from grader.quizzes.kinds.options import Lettered
from grader.quizzes.kinds.step import Shown
from grader.quizzes.typed.blanks import LettersBlank
from grader.results import Finding


class SeveralChoices(Lettered):
    def __init__(self, name: str, fields: dict[str, Node], scope: Scope) -> None:
        super().__init__(name, fields, scope)
        node = fields.get("choice") or fields["choices"]
        self.load_options(node, "right", scope)
        rules = {id: option.rule for id, option in self.options.items() if option.rule}
        if not rules:
            raise node.error("No option is right.", "Give one 'right: true'.")
        self._always = {id for id, rule in rules.items() if rule.text().lower() in ("true", "yes")}
        for id, option in self.options.items():
            if option.why is None and id not in self._always:
                raise option.text.node.error(
                    f"The option '{id}' does not say why it is wrong.", "Add 'why:'."
                )
        self._conditions = {id: rule.text() for id, rule in rules.items() if id not in self._always}
        source = f"[id for id, right in {self.table(rules, scope)}.items() if right]"
        self.definition = Expression(node, scope, source)

    def normalised(self, value: Any) -> tuple[str, ...]:
        return tuple(sorted(set(self.known(value))))

    def unfair(self, key: Any, reachable: Sequence[Any]) -> str | None:
        if not 0 < len(key) < len(self.options):
            return "needs at least one right option and one wrong"
        return super().unfair(key, reachable)

    def instruction(self, shown: Shown) -> str:
        return _("every letter that applies")

    def blank(self, shown: Shown) -> LettersBlank:
        return LettersBlank(self.option_texts(shown), "several")

    def write(self, value: Any, shown: Shown) -> str:
        return ", ".join(sorted(self.letter(id, shown) for id in value))

    def made_up(self, shown: Shown) -> list[str]:
        return [self.write(shown.order, shown)]

    def findings(self, answer: Any, values: Sequence[Any], shown: Shown) -> list[Finding]:
        found = [
            self.why(id, shown, "") for id in shown.order if id in answer and id not in shown.key
        ]
        return found or [
            Finding(
                _("In {step}, what you ticked is right, but more applies.", step=self.name),
                "incomplete",
            )
        ]

    def solution(self, shown: Shown) -> list[str]:
        lines = super().solution(shown)
        for id in shown.order:
            lines.append(f"{'✓' if id in shown.key else '✗'} {self.line(id, shown)}")
            lines += [] if id in shown.key else self.reason(id, shown)
        return lines

    def mistake_ids(self) -> list[str]:
        return [id for id in super().mistake_ids() if id.partition("/")[2] not in self._always]


class OneChoice(SeveralChoices):
    """Where more than one option is right, any of them earns the mark."""

    def unfair(self, key: Any, reachable: Sequence[Any]) -> str | None:
        # Two conditions that both hold are an accident of the draw; anything else is meant.
        holding = {self._conditions[id] for id in key if id in self._conditions}
        if not key or len(holding) > 1:
            return "needs exactly one right option"
        return super().unfair(key, reachable)

    def accepts(self, answer: Any, values: Sequence[Any]) -> bool:
        return any(answer == value or (answer and set(answer) < set(value)) for value in values)

    def write(self, value: Any, shown: Shown) -> str:
        return " / ".join(sorted(self.letter(id, shown) for id in value))

    def an_answer(self, value: Any, shown: Shown) -> str:
        return self.write(value[:1], shown)

    def instruction(self, shown: Shown) -> str:
        return _("one letter")

    def made_up(self, shown: Shown) -> list[str]:
        return []

    def blank(self, shown: Shown) -> LettersBlank:
        return LettersBlank(self.option_texts(shown), "one")
