"""What the pages share: the student's folder, and what is known of their progress."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from flask import current_app, request

from grader.engine.book import Book
from grader.render import pages
from grader.sandbox.launch import Launcher
from grader.student.history import History, Standing
from grader.web.words import page_words


@dataclass
class Site:
    book: Book
    folder: Path
    children: Launcher

    @property
    def history(self) -> History | None:
        return History.of(self.folder)

    def standings(self) -> list[Standing]:
        known = self.history.standings() if self.history else self._untried
        return [each for each in known if each.id in self.book.kinds]

    def topic_title(self, topic: str) -> str:
        lesson = self.book.lesson(topic)
        return lesson.title if lesson else topic

    @cached_property
    def _untried(self) -> list[Standing]:
        listed = map(self.book.summary, self.book.points(()))
        return [Standing(each.id, each.kind, each.topic, None, None) for each in listed]


def site() -> Site:
    current: Site = current_app.config["SITE"]
    return current


def page(template: str, **values: Any) -> str:
    numbers = (
        urlencode({"numbers": request.args["numbers"]}) + "&" if "numbers" in request.args else ""
    )
    return pages.render(f"web/{template}.html", say=page_words(), numbers=numbers, **values)
