"""The numbers in a lab that a student may change."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

from grader.course.expressions import Scope
from grader.course.text import Text
from grader.course.yamlfile import Node
from grader.errors import GraderError, closest, suggestion
from grader.language import _
from grader.plaintext import cells, padded, shortened

Values = dict[str, float]
_in_use: ContextVar[Values] = ContextVar("settings")


class Setting(NamedTuple):
    name: str
    about: Text
    default: float
    least: float
    most: float
    is_whole: bool

    def bounds(self) -> str:
        return _("{least} to {most}", least=written(self.least), most=written(self.most))

    def read(self, typed: str) -> float:
        """Full-width digits and a decimal comma are read too."""
        text = unicodedata.normalize("NFKC", typed).replace("−", "-").replace("。", ".")
        if not re.fullmatch(r"\s*[1-9]\d{0,2},\d{3}\s*", text):  # which may be a thousand or one
            text = text.replace(",", ".")
        number = _number(text)
        if self.least <= number <= self.most and (number.is_integer() or not self.is_whole):
            return int(number) if self.is_whole else number
        named = {"name": self.name, "bounds": self.bounds(), "typed": shortened(typed.strip())}
        if self.is_whole:
            raise GraderError(
                _("{name} takes a whole number from {bounds}, not '{typed}'.", **named)
            )
        raise GraderError(_("{name} takes a number from {bounds}, not '{typed}'.", **named))


def written(number: float) -> str:
    return f"{number:.10g}"


def read_setting(name: str, node: Node) -> Setting:
    """It takes only whole numbers if its three numbers are all written as such."""
    if not re.fullmatch(r"[\w-]+", name):
        raise node.error(f"'{name}' cannot be typed after --set.", "Use letters, digits and _.")
    fields = node.fields(["default", "min", "max", "about"], ())
    nodes = [fields[key] for key in ("default", "min", "max")]
    for each in nodes:
        if not math.isfinite(_number(each.text())):
            raise each.error(f"'{each.text()}' is not a number.")
    is_whole = all(re.fullmatch(r"[-+]?\d+", each.text()) for each in nodes)
    default, least, most = ((int if is_whole else float)(each.text()) for each in nodes)
    if not least <= default <= most:
        raise fields["default"].error("The default is not between 'min' and 'max'.")
    return Setting(name, Text(fields["about"], Scope({})), default, least, most, is_whole)


def changes(settings: Mapping[str, Setting], typed: Iterable[str]) -> Values:
    """From texts such as `rate=0.3`: the values that differ from the defaults."""
    values = {}
    for text in typed:
        name, sign, value = text.replace("＝", "=").partition("=")
        if not settings:
            raise GraderError(_("This lab has no settings."))
        if not sign:
            raise GraderError(_("Write a setting as NAME=VALUE.") + "\n" + table(settings))
        if (name := name.strip()) not in settings:
            say = _("This lab has no setting called {name}.", name=shortened(name))
            if likely := closest(name, settings):
                say += " " + _("Did you mean {name}?", name=likely)
            raise GraderError(f"{say}\n{table(settings)}")
        values[name] = settings[name].read(value)
    return {name: value for name, value in values.items() if value != settings[name].default}


def table(settings: Mapping[str, Setting]) -> str:
    rows = [
        (f"{name}={written(each.default)}", each.bounds(), each.about.plain())
        for name, each in settings.items()
    ]
    widths = [max(map(cells, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  " + "  ".join(map(padded, row, widths)).rstrip() for row in rows)


def note_on(changed: Values) -> str:
    """For the head of a run's text."""
    if not changed:
        return ""
    listed = ", ".join(f"{name}={written(value)}" for name, value in changed.items())
    return _("You set {values}. The closing text is about the usual settings.", values=listed)


@contextmanager
def using_settings(settings: Mapping[str, Setting], changed: Values) -> Iterator[None]:
    token = _in_use.set({name: each.default for name, each in settings.items()} | changed)
    try:
        yield
    finally:
        _in_use.reset(token)


def setting(name: str) -> Any:
    """The value of one of the running lab's settings: an int or a float."""
    values = _in_use.get()
    if name not in values:
        fix = suggestion(name, values, "Add it to 'settings' in the lab's YAML")
        raise LookupError(f"no setting is called '{name}'. {fix}")
    return values[name]


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan
