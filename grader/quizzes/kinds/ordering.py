"""Putting items in order: as the author lists them, or by a `rank` worked out for each variant."""

from collections.abc import Sequence
from typing import Any

from grader.course.draws import Draws
from grader.course.expressions import Expression, Scope
from grader.course.yamlfile import Node
from grader.language import _
from grader.quizzes.kinds.options import Lettered
from grader.quizzes.kinds.step import Shown
from grader.quizzes.typed.blanks import LettersBlank
from grader.results import Finding


class _Tied(tuple[str, ...]):
    """Ranks that give no one order. No draw has them, but a released key that is fixed may."""

    ranks: dict[str, float]

    def __new__(cls, ranks: dict[str, float]) -> "_Tied":
        tied = super().__new__(cls)
        tied.ranks = ranks
        return tied

    def __repr__(self) -> str:
        return f"tied {self.ranks}"

    def allows(self, order: Sequence[str]) -> bool:
        return [self.ranks[id] for id in order] == sorted(self.ranks.values())


def _an_order(value: tuple[str, ...]) -> Sequence[str]:
    return sorted(value.ranks, key=value.ranks.__getitem__) if isinstance(value, _Tied) else value


class Ordering(Lettered):
    def __init__(self, name: str, fields: dict[str, Node], scope: Scope) -> None:
        super().__init__(name, fields, scope)
        node = fields["ordering"]
        self.load_options(node, "rank", scope)
        rules = {id: option.rule for id, option in self.options.items() if option.rule}
        if 0 < len(rules) < len(self.options):
            raise node.error("Either every item has a 'rank', or none does.")
        source = self.table(rules, scope) if rules else repr(list(self.options))
        self.definition = Expression(node, scope, source)

    def normalised(self, value: Any) -> tuple[str, ...]:
        """An order of ids. Tied ranks give an empty one, which no variant may have."""
        if isinstance(value, dict):
            ranks = {id: round(float(rank), 9) for id, rank in value.items()}
            if len(set(ranks.values())) < len(ranks):
                return _Tied(ranks)
            return tuple(sorted(value, key=value.__getitem__))
        if sorted(self.known(value)) != sorted(self.options):
            raise self.definition.node.error(
                f"An order for '{self.name}' must hold each item once."
            )
        return tuple(value)

    def unfair(self, key: Any, reachable: Sequence[Any]) -> str | None:
        return super().unfair(key, reachable) if key else "has tied ranks"

    def accepts(self, answer: Any, values: Sequence[Any]) -> bool:
        tied = (value for value in values if isinstance(value, _Tied))
        return answer in values or any(value.allows(answer) for value in tied)

    def shuffle(self, draws: Draws, key: Any) -> tuple[str, ...]:
        while (order := super().shuffle(draws, key)) == key and len(order) > 2:
            pass
        return order

    def instruction(self, shown: Shown) -> str:
        return _("all the letters, in order")

    def blank(self, shown: Shown) -> LettersBlank:
        return LettersBlank(self.option_texts(shown), "all")

    def write(self, value: Any, shown: Shown) -> str:
        return ", ".join(self.letter(id, shown) for id in _an_order(value))

    def made_up(self, shown: Shown) -> list[str]:
        return [self.write(shown.order, shown)] if len(shown.order) > 2 else []

    def findings(self, answer: Any, values: Sequence[Any], shown: Shown) -> list[Finding]:
        if answer[::-1] in values:
            return [Finding(_("{step} is in reverse order.", step=self.name), "reversed")]
        # Only a pair that is the other way round in every right order is surely wrong.
        for place, early in enumerate(answer):
            for late in answer[place + 1 :]:
                if all(order and order.index(late) < order.index(early) for order in values):
                    letters = {"early": self.letter(early, shown), "late": self.letter(late, shown)}
                    pair = Finding(
                        _(
                            "In {step}, {early} cannot come before {late}.",
                            step=self.name,
                            **letters,
                        )
                    )
                    return [pair, *[self.why(early, shown, "")] * bool(self.options[early].why)]
        return []

    def solution(self, shown: Shown) -> list[str]:
        return [*super().solution(shown), *(self.line(id, shown) for id in _an_order(shown.key))]
