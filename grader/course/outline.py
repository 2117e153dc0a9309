"""Where the lessons put each problem: its section, its turn, and whether it is core."""

from typing import NamedTuple

from grader.course.layer import Layer
from grader.course.lessons import Section


class Place(NamedTuple):
    section: Section
    turn: int  # rises through a lesson
    is_core: bool


def outline(layers: list[Layer]) -> dict[str, Place]:
    """The place of each problem that a section lists. The topmost layer to list it decides."""
    places: dict[str, Place] = {}
    replaced: set[str] = set()
    for layer in layers:
        for topic in layer.lessons:
            if topic in replaced:
                continue
            for section in layer.lesson(topic).sections:
                core = {node.text() for node in section.core}
                for id in (node.text() for node in section.problems):
                    if id not in places and _may_place(layer, id, layers):
                        places[id] = Place(section, len(places), id in core)
        replaced.update(layer.lessons)
    return places


def _may_place(layer: Layer, id: str, layers: list[Layer]) -> bool:
    """An instructor's problem that shares a built-in id, in another topic, stays in that topic."""
    entry = next((each.entries[id] for each in layers if id in each.entries), None)
    return entry is not None and layer.entries.get(id, entry).topic == entry.topic
