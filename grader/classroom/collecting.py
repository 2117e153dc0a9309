"""Finds whose work is where, in a folder or in an LMS's download."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from grader.classroom import archives, layouts
from grader.classroom.matching import Directory
from grader.classroom.roster import Person
from grader.course.names import normal_id
from grader.course.times import read_time
from grader.plaintext import printable
from grader.practice.contents import name_parts, read_contents
from grader.practice.files import File, is_debris, on_disk
from grader.practice.sheet import Sheet


class Upload(NamedTuple):
    """A file or folder on disk, or one member of a zip there."""

    name: str
    path: Path
    place: int | None = None

    def files(self, ignored: Collection[Path] = ()) -> Iterator[File]:
        if self.place is None:
            return on_disk(self.path, self.name, ignored=ignored)
        return iter([archives.member(archives.download(self.path), self.place, self.name)])


@dataclass
class Submission:
    person: Person
    uploads: list[Upload] = field(default_factory=list)
    time: datetime | None = None
    late: bool | None = None
    aliases: set[str] = field(default_factory=set)  # the ids that its sheet may have, where known
    flags: list[str] = field(default_factory=list)

    def flag(self, note: str) -> None:
        self.flags += [note] * (note not in self.flags)

    def files(self, ignored: Collection[Path] = ()) -> Iterator[File]:
        return archives.opened_out(
            file for upload in self.uploads for file in upload.files(ignored)
        )


class _Item(NamedTuple):
    """Something at the top of the download, and its uploads by their paths below it."""

    is_folder: bool
    uploads: list[Upload]


def collect_one(path: Path) -> Submission:
    """One student's work, under the id on its sheet if it has one."""
    name = printable(path.resolve().stem if path.is_file() else path.resolve().name)
    found = Submission(Person(name), [Upload("", path)])
    student = Sheet(read_contents(found.files(), ()).sheet).student
    return Submission(Person(student or name), found.uploads)


def collect(
    root: Path,
    chain: list[layouts.Layout],
    roster: Directory | None,
    zone: str,
    skipped: Collection[Path],
) -> tuple[list[Submission], list[str]]:
    """Everyone's work, with an empty submission for those who have none; and what was nobody's."""
    items = _unwrapped(_top(root, roster, skipped), chain, roster)
    if index := items.pop(layouts.GRADESCOPE_INDEX, None):
        chain = [layouts.gradescope(next(index.uploads[0].files()).load())]
    found: dict[str, Submission] = {}
    strays = []
    for name, item in items.items():
        claim = next(filter(None, (each(name, item.is_folder) for each in chain)), None)
        if item.uploads[0].place is None and item.uploads[0].path.is_symlink():
            strays.append(f"{name} was not marked: it is a link.")
        elif claim is None or name in ("", ".."):
            strays += [
                f"{_joined(name, each.name)} was not marked: it is no student's."
                for each in item.uploads
            ]
        else:
            for person in claim.people:
                _add(found, person, claim, item, roster, zone)
    for person in roster.people if roster else ():
        found.setdefault(normal_id(person.id), Submission(person))
    return sorted(found.values(), key=lambda each: each.person.id), strays


def _add(
    found: dict[str, Submission],
    sought: Person,
    claim: layouts.Claim,
    item: _Item,
    roster: Directory | None,
    zone: str,
) -> None:
    listed = roster.find(sought) if roster else None
    person = _merged(listed, sought) if listed else sought
    if roster and not listed and (sought.canvas or sought.moodle):
        person = replace(person, id=f"unlisted-{person.id}")  # lest it be a listed student's id
    if (submission := found.get(normal_id(person.id))) is None:
        submission = found[normal_id(person.id)] = Submission(person, late=claim.late)
        submission.flags += ["Not on the roster."] * bool(roster and not listed)
        if listed or not (sought.canvas or sought.moodle or claim.late is not None):
            submission.aliases = person.aliases.union(*(each.aliases for each in claim.people))
    time = None
    if text := claim.time or person.submitted:
        try:
            time = read_time(text, zone or "+0000")
        except ValueError as error:
            submission.flag(f"The time of handing in was not used: {error}")
    if time and submission.time and time != submission.time:
        submission.flag("There are several attempts; the last was marked.")
        if time < submission.time:
            return
        submission.uploads.clear()
    submission.time = time or submission.time
    taken = {upload.name for upload in submission.uploads}
    for upload in item.uploads:
        name = _joined(claim.file, upload.name)
        if name in taken:  # such as two folders of one student
            submission.flag("Handed in twice; both were searched.")
            name = _joined(f"again-{len(taken)}", name)
        submission.uploads.append(upload._replace(name=name))


def _merged(listed: Person, sought: Person) -> Person:
    facts = {
        name: getattr(listed, name) or getattr(sought, name) for name in Person.__struct_fields__
    }
    return Person(**facts)


def _joined(*parts: str) -> str:
    return "/".join(filter(None, parts))


def _top(root: Path, roster: Directory | None, skipped: Collection[Path]) -> dict[str, _Item]:
    if root.is_dir():
        skipped = {path.resolve() for path in skipped}
        paths = (path for path in sorted(root.iterdir()) if not is_debris(path.name))
        return {
            printable(path.name): _Item(path.is_dir(), [Upload("", path)])
            for path in paths
            if path.is_symlink() or path.resolve() not in skipped
        }
    names = [person.name for person in roster.people if not person.name.isascii()] if roster else []
    return _grouped(
        [Upload(name, root, at) for name, at in archives.members(archives.download(root), names)]
    )


def _grouped(uploads: list[Upload]) -> dict[str, _Item]:
    items: dict[str, _Item] = {}
    for upload in uploads:
        top, slash, rest = upload.name.partition("/")
        items.setdefault(top, _Item(bool(slash), [])).uploads.append(upload._replace(name=rest))
    return items


def _unwrapped(
    items: dict[str, _Item], chain: list[layouts.Layout], roster: Directory | None
) -> dict[str, _Item]:
    """Looks inside a lone folder that wraps the whole download, unless it is one student's."""
    if len(items) != 1:
        return items
    ((name, item),) = items.items()
    first = item.uploads[0]
    if not item.is_folder or layouts.moodle(name, True) or (roster and roster.find(Person(name))):
        return items
    inside = _top(first.path, roster, ()) if first.place is None else _grouped(item.uploads)
    from_lms = any(layouts.moodle(inner, True) or layouts.canvas(inner, False) for inner in inside)
    # A student's own folder holds loose code; a class's holds folders or zips.
    holders = [n for n, each in inside.items() if each.is_folder or n.lower().endswith(".zip")]
    zipped_class = first.place is not None and len(holders) > 1 and not any(map(name_parts, inside))
    by_pattern = len(chain) == 1 and not chain[0](name, True)
    return (
        inside
        if layouts.GRADESCOPE_INDEX in inside or from_lms or zipped_class or by_pattern
        else items
    )
