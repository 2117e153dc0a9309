"""What the kinds with lettered options share."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from grader.course.draws import Draws
from grader.course.expressions import Expression, Scope
from grader.course.text import Text, optional_text
from grader.course.yamlfile import Node
from grader.language import LANGUAGES
from grader.quizzes.kinds.step import Shown, Step
from grader.quizzes.typed.blanks import Answer
from grader.quizzes.typed.labels import LETTERS
from grader.results import Finding


class Option(NamedTuple):
    text: Text
    why: Text | None
    rule: Node | None  # what decides its place in the key


class Lettered(Step):
    guessable = True
    options: dict[str, Option]

    def load_options(self, node: Node, rule: str, scope: Scope) -> None:
        self.options = {}
        for id, entry in node.mapping().items():
            is_bare = isinstance(entry.value, str) or set(entry.mapping()) <= set(LANGUAGES)
            fields = {"text": entry} if is_bare else entry.fields(["text"], [rule, "why"])
            why = optional_text(fields.get("why"), scope)
            self.options[id] = Option(Text(fields["text"], scope), why, fields.get(rule))
        self.option_ids = tuple(self.options)
        if not 2 <= len(self.options) <= len(LETTERS):
            raise node.error("A question has from 2 to 26 options.")

    @staticmethod
    def table(rules: dict[str, Node], scope: Scope) -> str:
        """Source for a dict of each option's rule, each checked at its own line."""
        sources = (f"{id!r}: ({Expression(node, scope).source}\n)" for id, node in rules.items())
        return "{" + ", ".join(sources) + "}"

    def known(self, ids: Iterable[Any]) -> tuple[str, ...]:
        ids = (ids,) if isinstance(ids, str) else tuple(ids)
        for id in ids:
            if id not in self.options:
                raise self.definition.node.error(f"'{self.name}' has no option '{id}'.")
        return ids

    def unfair(self, key: Any, reachable: Sequence[Any]) -> str | None:
        if any(value != key for value in reachable):
            return "changes when earlier steps are rounded"
        return None

    def shuffle(self, draws: Draws, key: Any) -> tuple[str, ...]:
        return tuple(draws.shuffled(list(self.options)))

    def listing(self, shown: Shown) -> list[str]:
        return [self.line(id, shown) for id in shown.order]

    def line(self, id: str, shown: Shown) -> str:
        return f"{self.letter(id, shown)}. {self.options[id].text.plain(shown.values)}"

    def letter(self, id: str, shown: Shown) -> str:
        return LETTERS[shown.order.index(id)]

    def option_texts(self, shown: Shown) -> tuple[str, ...]:
        return tuple(self.options[id].text.plain(shown.values) for id in shown.order)

    def read(self, text: str, shown: Shown) -> list[Answer]:
        (answer,) = self.blank(shown).read(text)
        ids = [shown.order[LETTERS.index(letter)] for letter in answer.value]
        return [answer._replace(value=self.normalised(ids))]

    def accepts(self, answer: Any, values: Sequence[Any]) -> bool:
        return answer in values

    def likeness(self, answer: Answer, shown: Shown) -> str:
        return str(answer.value)  # ids, since the letters differ between students

    def why(self, id: str, shown: Shown, otherwise: str) -> Finding:
        why = self.options[id].why
        if why is None:
            return Finding(otherwise)
        return shown.finding(
            why, f"{self.name}/{id}", lead=f"{self.name} {self.letter(id, shown)}: "
        )

    def reason(self, id: str, shown: Shown) -> list[str]:
        """The option's `why`, as a line under it in a worked solution."""
        why = self.options[id].why
        return [f"   {why.plain(shown.values)}"] if why else []

    def mistake_ids(self) -> list[str]:
        return [f"{self.name}/{id}" for id, option in self.options.items() if option.why]

    def texts(self) -> list[Text]:
        own = [text for option in self.options.values() for text in (option.text, option.why)]
        return [*super().texts(), *filter(None, own)]

    def released_texts(self) -> dict[tuple[str, str], Text]:
        texts = super().released_texts()
        for id, option in self.options.items():
            texts[f"the option '{id}' of '{self.name}'", f"{self.name} options"] = option.text
        return texts
