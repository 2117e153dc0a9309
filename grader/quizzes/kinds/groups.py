"""Sorting lettered items into numbered groups."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from grader.course.draws import Draws
from grader.course.expressions import Expression, Scope
from grader.course.text import Text
from grader.course.yamlfile import Node
from grader.language import _
from grader.quizzes.kinds.options import Lettered
from grader.quizzes.kinds.step import Shown
from grader.quizzes.typed.blanks import Answer, GroupsBlank
from grader.results import Finding


class Groups(Lettered):
    extra_keys = ("items",)

    def __init__(self, name: str, fields: dict[str, Node], scope: Scope) -> None:
        super().__init__(name, fields, scope)
        node = fields["groups"]
        self.groups = {id: Text(text, scope) for id, text in node.mapping().items()}
        if not 2 <= len(self.groups) <= 9 or "items" not in fields:
            raise node.error("A sorting question has 2 to 9 'groups', and 'items' beside them.")
        self.load_options(fields["items"], "group", scope)
        rules = {}
        for id, option in self.options.items():
            if option.rule is None:
                raise option.text.node.error(f"The item '{id}' is in no group.", "Add 'group:'.")
            is_name = option.rule.text() in self.groups
            rules[id] = (
                replace(option.rule, value=repr(option.rule.value)) if is_name else option.rule
            )
        self.definition = Expression(node, scope, self.table(rules, scope))

    def normalised(self, value: Any) -> dict[str, str]:
        if set(value) != set(self.options) or not set(value.values()) <= set(self.groups):
            raise self.definition.node.error(
                f"'{self.name}' must put each item in one of: {', '.join(self.groups)}."
            )
        return dict(value)

    def unfair(self, key: Any, reachable: Sequence[Any]) -> str | None:
        return (
            "has every item in one group"
            if len(set(key.values())) < 2
            else super().unfair(key, reachable)
        )

    def shuffle(self, draws: Draws, key: Any) -> tuple[str, ...]:
        order = super().shuffle(draws, key)
        while len(order) > 2 and [key[id] for id in order] == list(self.groups):  # A1 B2 C3
            order = super().shuffle(draws, key)
        return order

    def listing(self, shown: Shown) -> list[str]:
        groups = [
            f"{self._number(id)}. {text.plain(shown.values)}" for id, text in self.groups.items()
        ]
        return [*super().listing(shown), _("Groups:"), *groups]

    def instruction(self, shown: Shown) -> str:
        return _("each letter with its group, as in A1 B2")

    def blank(self, shown: Shown) -> GroupsBlank:
        return GroupsBlank(self.option_texts(shown), len(self.groups))

    def read(self, text: str, shown: Shown) -> list[Answer]:
        (answer,) = self.blank(shown).read(text)
        groups = list(self.groups)
        placed = {id: groups[answer.value[self.letter(id, shown)] - 1] for id in self.options}
        return [answer._replace(value=placed)]

    def write(self, value: Any, shown: Shown) -> str:
        return " ".join(f"{self.letter(id, shown)}{self._number(value[id])}" for id in shown.order)

    def made_up(self, shown: Shown) -> list[str]:
        return [self.write(dict.fromkeys(self.options, group), shown) for group in self.groups]

    def findings(self, answer: Any, values: Sequence[Any], shown: Shown) -> list[Finding]:
        return [
            self.why(
                id,
                shown,
                _(
                    "In {step}, {letter} is in the wrong group.",
                    step=self.name,
                    letter=self.letter(id, shown),
                ),
            )
            for id in shown.order
            if answer[id] != shown.key[id]
        ]

    def solution(self, shown: Shown) -> list[str]:
        lines = super().solution(shown)
        for id in shown.order:
            group = self.groups[shown.key[id]].plain(shown.values)
            lines += [f"{self.line(id, shown)} → {group}", *self.reason(id, shown)]
        return lines

    def texts(self) -> list[Text]:
        return [*super().texts(), *self.groups.values()]

    def _number(self, group: str) -> int:
        return list(self.groups).index(group) + 1

    def released_form(self, shown: Shown) -> dict[str, str]:
        return {"number of groups": str(len(self.groups))}

    def released_texts(self) -> dict[tuple[str, str], Text]:
        texts = super().released_texts()
        for number, text in enumerate(self.groups.values(), start=1):
            texts[f"group {number} of '{self.name}'", f"{self.name} groups"] = text
        return texts
