"""Finds the person on a roster that a name in a download stands for."""

import re
from collections import defaultdict

from grader.classroom.roster import Person
from grader.course.names import normal_id, plain_name


class Directory:
    def __init__(self, people: list[Person]) -> None:
        self.people = people
        self._index: defaultdict[tuple[str, str], list[Person]] = defaultdict(list)
        for person in people:
            given, _space, family = person.name.rpartition(" ")
            turned = [("name", plain_name(family + given))] * bool(given)  # as Canvas writes it
            for key in {*_keys(person), *turned, *(("alias", alias) for alias in person.aliases)}:
                self._index[key].append(person)

    def find(self, sought: Person) -> Person | None:
        """The one person who fits, by the surest fact that we have."""
        keys = _keys(sought)
        if sought.canvas or sought.moodle:  # such a number may equal another student's own id
            keys = [key for key in keys if key[0] != "id"]
        else:
            keys += [("alias", normal_id(sought.id)), ("name", plain_name(sought.id))]
            keys += [("id", token) for token in re.findall(r"[0-9a-z]+", normal_id(sought.id))]
        for key in keys:
            fitting = self._index.get(key, [])
            # Two students may share a name, but not an LMS number.
            if len(fitting) == 1 and not _conflict(fitting[0], sought):
                return fitting[0]
        return None


def _keys(person: Person) -> list[tuple[str, str]]:
    facts = {"canvas": person.canvas, "moodle": person.moodle, "id": normal_id(person.id)}
    facts |= {"alias": normal_id(person.email), "name": plain_name(person.name)}
    return [pair for pair in facts.items() if pair[1]]


def _conflict(one: Person, other: Person) -> bool:
    return any(
        a and b and a != b for a, b in ((one.canvas, other.canvas), (one.moodle, other.moodle))
    )
