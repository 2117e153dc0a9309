"""Lists what is at the top of a download, looking through any folder that only wraps it."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from grader.classroom.intake import archives, layouts, naming
from grader.classroom.intake.collecting import Upload
from grader.classroom.intake.matching import Directory
from grader.errors import GraderError
from grader.plaintext import printable
from grader.submission.filenames import is_debris, is_project_file
from grader.submission.zips import members


class Item(NamedTuple):
    """Something at the top of the download, and its uploads by their paths below it."""

    is_folder: bool
    uploads: list[Upload]


Items = dict[str, Item]


def folders_among(items: Items) -> layouts.Names:
    return {name: item.is_folder for name, item in items.items()}


class Lister(NamedTuple):
    roster: Directory | None
    vocabulary: naming.Vocabulary
    pattern: str | None
    skipped: Collection[Path]

    def items(self, root: Path) -> Items:
        items, beside = self._top(root), Items()
        while (wrapper := self._lone(items)) is not None:
            inside = self._inside(items[wrapper])
            if not self._wraps(wrapper, items[wrapper].is_folder, inside):
                break
            beside |= {name: item for name, item in items.items() if name != wrapper}
            items = inside
        return beside | self._with_sections_opened(items)

    def _with_sections_opened(self, items: Items) -> Items:
        """A class may come as a folder or a zip for each section."""
        opened = dict(items)
        for name, item in items.items():
            if not naming.is_section(naming.stem(name, item.is_folder)):
                continue
            inside = self._inside(item)
            if not self._wraps(name, item.is_folder, inside):
                continue
            del opened[name]
            for inner, each in inside.items():
                if inner in opened and not (naming.is_document(inner) and is_project_file(inner)):
                    raise GraderError(f"{inner} is in {name} and elsewhere too. Rename one.")
                opened[inner] = each
        return opened

    def _top(self, root: Path) -> Items:
        if root.is_dir():
            skipped, real = {path.resolve() for path in self.skipped}, root.resolve()
            return {
                printable(path.name): Item(
                    path.is_dir(), [Upload("", path, is_link=path.is_symlink())]
                )
                for path in sorted(root.iterdir())
                if not is_debris(path.name)
                and (real / path.name not in skipped or path.is_symlink())
            }
        return self._zipped(root)

    def _zipped(self, path: Path, within: tuple[int, ...] = ()) -> Items:
        people = self.roster.people if self.roster else []
        names = [person.name for person in people if not person.name.isascii()]
        listed = members(archives.download(path, within), names)
        return _grouped([Upload(name, path, place, within=within) for name, place in listed])

    def _lone(self, items: Items) -> str | None:
        """The only item that could hold work, where there is just one."""
        holders = [name for name in items if naming.may_hold_code(name, items[name].is_folder)]
        return holders[0] if len(holders) == 1 and layouts.GRADESCOPE_INDEX not in items else None

    def _inside(self, item: Item) -> Items:
        first = item.uploads[0]
        if first.place is not None and item.is_folder:
            return _grouped(item.uploads)
        with suppress(GraderError, OSError):  # then it is one student's, who is told why
            if first.place is not None:
                return self._zipped(first.path, (*first.within, first.place))
            if not first.is_link:
                return self._top(first.path)
        return {}

    def _wraps(self, name: str, is_folder: bool, inside: Items) -> bool:
        """Whether this holds a class, and not one student's files."""
        if not inside or layouts.claims({name: is_folder}, self.pattern, self.roster):
            return False
        if self.pattern or layouts.GRADESCOPE_INDEX in inside:
            return True
        if layouts.claims(folders_among(inside), None, self.roster):
            return True
        own = naming.stem(name, is_folder)
        stems = {each: naming.stem(each, item.is_folder) for each, item in inside.items()}
        if self.roster:
            if self.roster.named_in(own).person:
                return False
            if any(self.roster.named_in(each).person for each in stems.values()):
                return True
        if (lone := self._lone(inside)) is not None:
            deeper = self._inside(inside[lone])
            if len(deeper) > 1 and self._wraps(lone, inside[lone].is_folder, deeper):
                return True
        holders = {each for each in inside if inside[each].is_folder or naming.is_archive(each)}
        named = {each for each in inside if not self.vocabulary.names_nobody(stems[each])}
        ids = {self.vocabulary.without_problem(stems[each]) for each in named}
        ids = {id for id in ids if naming.is_like_an_id(id)}
        has_loose_work = any(
            naming.is_code(each) or each.lower().endswith(".ini") for each in inside.keys() - named
        )
        if has_loose_work and not (len(ids) > 1 and len(holders & named) > 1):
            return False
        if self.vocabulary.names_nobody(own) or naming.is_section(own):
            return bool(holders & named or ids) or len(named) > 1
        return len(ids) > 1 or (len(holders & named) > 1 and not naming.is_like_an_id(own))


def _grouped(uploads: list[Upload]) -> Items:
    items: Items = {}
    for upload in uploads:
        top, slash, rest = upload.name.partition("/")
        items.setdefault(top, Item(bool(slash), [])).uploads.append(upload._replace(name=rest))
    return items
