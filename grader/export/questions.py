"""A variant as parts that an LMS can mark. Text is still course text, with its maths in LaTeX."""

from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from grader.export.content import heading, option_texts, typeset
from grader.export.mistakes import Wrong, advice, alternatives, wrong_values
from grader.export.plan import Unfit
from grader.export.ranges import Entry, entries
from grader.language import _
from grader.quizzes.kinds.choice import OneChoice, SeveralChoices
from grader.quizzes.kinds.formula import Formula
from grader.quizzes.kinds.groups import Groups
from grader.quizzes.kinds.number import Number
from grader.quizzes.kinds.options import Lettered
from grader.quizzes.kinds.ordering import Ordering
from grader.quizzes.kinds.step import Step
from grader.quizzes.variants import Variant

NO_CARRYING = "An LMS carries no error forward: a step worked from a wrong answer is wrong too."
_BY_ENTRY = "Each entry of a vector or matrix is marked apart, so a partly right one earns a share."
_BY_ITEM = "Ordering and sorting become dropdowns, so each rightly placed item earns a share."
_AS_CHOICE = "A formula becomes a choice between the key and its named mistakes, which is easier."


class Option(NamedTuple):
    text: str
    right: bool
    why: str


class Item(NamedTuple):
    text: str
    target: int
    why: str


@dataclass(frozen=True)
class _Part:
    name: str
    heading: str
    conversion: str  # how this differs from the step as we mark it


@dataclass(frozen=True)
class Numbers(_Part):
    entries: list[Entry]


@dataclass(frozen=True)
class Choice(_Part):
    options: list[Option]
    several: bool = False


@dataclass(frozen=True)
class Matching(_Part):
    items: list[Item]
    targets: list[str]  # plain text, since a dropdown cannot hold maths


Part: TypeAlias = Numbers | Choice | Matching


class Question(NamedTuple):
    variant: Variant
    parts: list[Part]


def question(variant: Variant) -> Question:
    wrongs = wrong_values(variant)
    return Question(variant, [_part(s, variant, wrongs[s.name]) for s in variant.quiz.asked])


def _part(step: Step, variant: Variant, wrongs: list[Wrong]) -> Part:
    if isinstance(step, Number):
        found = entries(step, variant, wrongs)
        return Numbers(step.name, heading(step, variant), _BY_ENTRY * (len(found) > 1), found)
    if isinstance(step, Formula):
        return _formula(step, variant, wrongs)
    key = variant.values[step.name]
    either_will_do = isinstance(step, OneChoice) and len(key) > 1
    if either_will_do or any(value != key for value in variant.accepted[step.name]):
        raise Unfit("A choice, order or sorting has several right answers, and an LMS keeps one.")
    if isinstance(step, SeveralChoices):
        return _choice(step, variant, key)
    if isinstance(step, Groups):
        places = {id: list(step.groups).index(group) for id, group in key.items()}
        targets = [text.plain(variant.values) for text in step.groups.values()]
        return _matching(step, variant, _("choose a group for each"), places, targets)
    if isinstance(step, Ordering):
        places = {id: place for place, id in enumerate(key)}
        targets = [str(place + 1) for place in places.values()]
        return _matching(step, variant, _("give each its place; 1 is first"), places, targets)
    raise Unfit(f"An LMS has nothing like the kind of question {type(step).__name__}.")


def _formula(step: Formula, variant: Variant, wrongs: list[Wrong]) -> Choice:
    if not wrongs:
        raise Unfit(f"An LMS cannot judge a formula, and no named mistake changes '{step.name}'.")
    options = [
        Option(typeset(step, variant, alike[0].value if alike else None), not alike, advice(alike))
        for alike in alternatives(step, variant, wrongs)
    ]
    return Choice(step.name, heading(step, variant, _("choose one")), _AS_CHOICE, options)


def _choice(step: SeveralChoices, variant: Variant, key: Any) -> Choice:
    options = [
        Option(text, id in key, "" if id in key else _why(step, id, variant))
        for id, text in option_texts(step, variant).items()
    ]
    several = not isinstance(step, OneChoice)
    instruction = _("choose all that apply") if several else _("choose one")
    return Choice(step.name, heading(step, variant, instruction), "", options, several)


def _matching(
    step: Lettered, variant: Variant, instruction: str, places: dict[str, int], targets: list[str]
) -> Matching:
    if len(set(targets)) < len(targets):
        raise Unfit("Two groups read the same as plain text in a dropdown.")
    # An ordering's `why` is about coming too early, and would not suit every wrong place.
    items = [
        Item(text, places[id], _why(step, id, variant) if isinstance(step, Groups) else "")
        for id, text in option_texts(step, variant).items()
    ]
    return Matching(step.name, heading(step, variant, instruction), _BY_ITEM, items, targets)


def _why(step: Lettered, id: str, variant: Variant) -> str:
    why = step.options[id].why
    return why.source(variant.values) if why else ""
